<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-latency-lab-handin">
    <comment>Latency Lab hand-in</comment>
    <comment xml:lang="he">הגשה של Latency Lab</comment>
    <sub-class-of type="application/json"/>
    <icon name="latency-lab"/>
    <glob pattern="*.handin"/>
  </mime-type>
  <mime-type type="application/x-latency-lab-feedback">
    <comment>Latency Lab feedback</comment>
    <comment xml:lang="he">משוב של Latency Lab</comment>
    <sub-class-of type="application/json"/>
    <icon name="latency-lab"/>
    <glob pattern="*.feedback"/>
  </mime-type>
  <mime-type type="application/x-latency-lab-assignment">
    <comment>Latency Lab assignment</comment>
    <comment xml:lang="he">מטלה של Latency Lab</comment>
    <sub-class-of type="application/json"/>
    <icon name="latency-lab"/>
    <glob pattern="*.assignment"/>
  </mime-type>
</mime-info>
