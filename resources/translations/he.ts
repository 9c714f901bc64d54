<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="he" sourcelanguage="en">
<context>
    <name>Assigning</name>
    <message>
        <source>%1 has no question &quot;%2&quot;.</source>
        <translation>במטלה %1 אין שאלה &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Graded. Questions: %1. Points: %2.</source>
        <translation>לציון. שאלות: %1. נקודות: %2.</translation>
    </message>
    <message>
        <source>With hints and verdicts. Questions: %1. Points: %2.</source>
        <translation>עם רמזים ובדיקה מיידית. שאלות: %1. נקודות: %2.</translation>
    </message>
    <message>
        <source>It has no due time.</source>
        <translation>אין לה מועד הגשה.</translation>
    </message>
    <message>
        <source>It is due at %1.</source>
        <translation>מועד ההגשה הוא %1.</translation>
    </message>
    <message>
        <source>It is due at %1, by an extension.</source>
        <translation>מועד ההגשה הוא %1, לאחר הארכה.</translation>
    </message>
    <message>
        <source>A late answer earns nothing.</source>
        <translation>תשובה שהוגשה באיחור אינה מזכה בנקודות.</translation>
    </message>
    <message>
        <source>A late answer loses %1% of its points for each day or part of one.</source>
        <translation>תשובה שהוגשה באיחור מאבדת %1% מנקודותיה על כל יום או חלק ממנו.</translation>
    </message>
    <message>
        <source>You have its feedback, so a new answer counts only if your instructor gives you an extension.</source>
        <translation>כבר קיבלתם את המשוב, ולכן תשובה חדשה תיחשב רק אם המרצה ייתן לכם הארכה.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range.</source>
        <translation>הערך &quot;%1&quot; מחוץ לטווח.</translation>
    </message>
    <message>
        <source>There is no exercise &quot;%1&quot;.</source>
        <translation>אין תרגיל &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Question %1 can be worth at most %2 points, and needs some.</source>
        <translation>שאלה %1 יכולה להיות שווה %2 נקודות לכל היותר, ויותר מאפס.</translation>
    </message>
    <message>
        <source>Question %1 has no points in the course, so only a graded assignment can ask it.</source>
        <translation>לשאלה %1 אין נקודות בקורס, ולכן רק מטלה לציון יכולה לכלול אותה.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, the day and the month could be either way round.</source>
        <translation>בתאריך &quot;%1&quot; לא ברור מהו היום ומהו החודש.</translation>
    </message>
    <message>
        <source>Write it as 2027-03-15 23:59.</source>
        <translation>כתבו זאת כך: 2027-03-15 23:59.</translation>
    </message>
    <message>
        <source>Exercise %1 has no points.</source>
        <translation>לתרגיל %1 אין נקודות.</translation>
    </message>
    <message>
        <source>%1 is a program that earns no points, and not a challenge.</source>
        <translation>%1 היא תוכנית שאינה מזכה בנקודות, ולא אתגר.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of an assignment.</source>
        <translation>&quot;%1&quot; אינו יכול להיות שם של מטלה.</translation>
    </message>
    <message>
        <source>Start with a letter or digit, and use at most 40 of those, spaces, dots, hyphens and underscores.</source>
        <translation>התחילו באות או בספרה, והשתמשו ב־40 תווים לכל היותר: אותיות, ספרות, רווחים, נקודות, מקפים וקווים תחתונים.</translation>
    </message>
    <message>
        <source>An assignment has from 1 to %1 questions.</source>
        <translation>במטלה יש בין 1 ל־%1 שאלות.</translation>
    </message>
    <message>
        <source>Choose its exercises, questions or challenges.</source>
        <translation>בחרו לה תרגילים, שאלות או אתגרים.</translation>
    </message>
    <message>
        <source>Only a graded assignment can require a real GPU.</source>
        <translation>רק מטלה לציון יכולה לדרוש GPU אמיתי.</translation>
    </message>
    <message>
        <source>These have the same answer for every student: %1.</source>
        <translation>לשאלות האלה יש אותה תשובה אצל כל הסטודנטים: %1.</translation>
    </message>
    <message>
        <source>Its due time has passed.</source>
        <translation>מועד ההגשה שלה עבר.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as a time.</source>
        <translation>אי אפשר לקרוא את &quot;%1&quot; כמועד.</translation>
    </message>
    <message>
        <source>Files cannot have been received on a day that is still to come.</source>
        <translation>לא ייתכן שהקבצים התקבלו ביום שעוד לא הגיע.</translation>
    </message>
    <message>
        <source>The late rule</source>
        <translation>כלל האיחור</translation>
    </message>
    <message>
        <source>A late answer can lose from 0% to 100% per day.</source>
        <translation>תשובה שהוגשה באיחור יכולה לאבד בין 0% ל־100% ליום.</translation>
    </message>
    <message>
        <source>%1, after losing %2 by being late</source>
        <translation>%1, לאחר הפחתה של %2 על איחור</translation>
    </message>
    <message>
        <source>%1, with more to be marked</source>
        <translation>%1, ויש עוד מה לבדוק</translation>
    </message>
    <message>
        <source>There is no assignment &quot;%1&quot; in %2.</source>
        <translation>אין מטלה &quot;%1&quot; בקובץ %2.</translation>
    </message>
    <message>
        <source>Create it, or import a marks file from the database that has it.</source>
        <translation>צרו אותה, או ייבאו קובץ ציונים ממסד הנתונים שבו היא נמצאת.</translation>
    </message>
    <message>
        <source>The class has an assignment %1 already.</source>
        <translation>לכיתה כבר יש מטלה בשם %1.</translation>
    </message>
    <message>
        <source>Give this one another name.</source>
        <translation>תנו למטלה הזאת שם אחר.</translation>
    </message>
    <message>
        <source>An extension must end after the due time.</source>
        <translation>הארכה חייבת להסתיים אחרי מועד ההגשה.</translation>
    </message>
    <message>
        <source>Open the file from your instructor first.</source>
        <translation>פתחו קודם את הקובץ מהמרצה.</translation>
    </message>
    <message>
        <source>The graded assignment %1 asks this. Its verdicts, hints and solutions come back when you open its feedback.</source>
        <translation>השאלה הזאת נמצאת במטלה לציון %1. הבדיקה, הרמזים והפתרונות יחזרו כשתפתחו את המשוב על המטלה.</translation>
    </message>
    <message>
        <source>Answer it in the assignment: on the Overview, or with answer --assignment.</source>
        <translation>ענו עליה במטלה: בסקירה, או עם answer --assignment.</translation>
    </message>
    <message>
        <source>This assignment asks for a run on a real GPU, and that one is not.</source>
        <translation>המטלה הזאת דורשת הרצה על GPU אמיתי, וההרצה הזאת אינה כזאת.</translation>
    </message>
    <message>
        <source>Run %1 on a GPU, here or on another machine, or import a notebook&apos;s results.</source>
        <translation>הריצו את %1 על GPU, כאן או במחשב אחר, או ייבאו תוצאות של מחברת.</translation>
    </message>
    <message>
        <source>This course lacks questions of %1, so only a person can mark them: %2. If they are from a course folder, choose it.</source>
        <translation>בקורס הזה חסרות שאלות של %1, ולכן רק אדם יכול לבדוק אותן: %2. אם הן מתיקיית קורס, בחרו בה.</translation>
    </message>
    <message>
        <source>It was due at %1.</source>
        <translation>מועד ההגשה היה %1.</translation>
    </message>
    <message>
        <source>%1 and %2 share questions. A student who has opened %1 cannot answer those in %2 until their feedback on %1.</source>
        <translation>למטלות %1 ו־%2 יש שאלות משותפות. מי שפתח את %1 לא יוכל לענות עליהן ב־%2 עד שיקבל משוב על %1.</translation>
    </message>
</context>
<context>
    <name>Authoring</name>
    <message>
        <source>&quot;%1&quot; is the name of a page of the window. Choose another id.</source>
        <translation>השם &quot;%1&quot; שמור לעמוד של החלון. בחרו מזהה אחר.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used twice in the course. Choose another, or make the change in the folder of the exercise that has it.</source>
        <translation>המזהה &quot;%1&quot; מופיע בקורס פעמיים. בחרו אחר, או בצעו את השינוי בתיקייה של התרגיל שבו הוא נמצא.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;. %3</source>
        <translation>הערך של &quot;%1&quot; אינו יכול להיות &quot;%2&quot;. %3</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>בחרו אחת מהאפשרויות: %1.</translation>
    </message>
    <message>
        <source>A lab needs a setting. For the defaults, give one empty &quot;parameters&quot;.</source>
        <translation>ניסוי צריך הגדרה אחת לפחות. לערכי ברירת המחדל, תנו הגדרה שבה &quot;parameters&quot; ריק.</translation>
    </message>
    <message>
        <source>This setting has no recording for students without a GPU. Choose one that has: %1</source>
        <translation>להגדרה הזאת אין הקלטה עבור סטודנטים ללא GPU. בחרו הגדרה שיש לה: %1</translation>
    </message>
    <message>
        <source>No exercise lets students run %1, which question %2 is about. Add its lab, or remove the question.</source>
        <translation>אף תרגיל אינו מאפשר להריץ את %1, ששאלה %2 עוסקת בו. הוסיפו את הניסוי, או הסירו את השאלה.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; could never be chosen. Give it an id without dots that no other option has as its id, label or alias.</source>
        <translation>אי אפשר לבחור באפשרות &quot;%1&quot;. תנו לה מזהה בלי נקודות, שאינו המזהה, התווית או הכינוי של אפשרות אחרת.</translation>
    </message>
    <message>
        <source>No option of question %1 is right. Give one &quot;right&quot;: true.</source>
        <translation>אף אפשרות בשאלה %1 אינה נכונה. סמנו אחת מהן ב-&quot;right&quot;: true.</translation>
    </message>
    <message>
        <source>The first key of question %1 must not depend on an answer. Put that under &quot;follows&quot;.</source>
        <translation>הערך הנכון הראשון של שאלה %1 אינו יכול להיות תלוי בתשובה. העבירו אותו אל &quot;follows&quot;.</translation>
    </message>
    <message>
        <source>Slip %1 of question %2, &quot;%3&quot;, is within the tolerance of a key, and would be marked right. Change it under &quot;slips&quot;, or narrow the tolerance.</source>
        <translation>טעות %1 של שאלה %2, כלומר &quot;%3&quot;, נמצאת בטווח הסטייה המותרת מערך נכון, ותסומן כנכונה. שנו אותה תחת &quot;slips&quot;, או צמצמו את הטווח.</translation>
    </message>
    <message>
        <source>There are too many mistakes to list. Mend these and check again.</source>
        <translation>יש יותר מדי שגיאות מכדי לפרט את כולן. תקנו את אלה ובדקו שוב.</translation>
    </message>
    <message>
        <source>The course would have no points to grade. Keep an exercise that has some and is no bonus.</source>
        <translation>לא יהיו בקורס נקודות לציון. השאירו תרגיל שיש בו נקודות ואינו בונוס.</translation>
    </message>
    <message>
        <source>Exercises added: %1; changed: %2; removed: %3.</source>
        <translation>תרגילים שנוספו: %1; ששונו: %2; שהוסרו: %3.</translation>
    </message>
    <message>
        <source>Mistakes in the course folder %1: %2.</source>
        <translation>טעויות בתיקיית הקורס %1: %2.</translation>
    </message>
    <message>
        <source>Tell your instructor: latency-lab course check lists them all. To use the built-in course alone, start with --course &quot;&quot;.</source>
        <translation>ספרו למרצה: הפקודה latency-lab course check מפרטת את כולן. כדי להשתמש בקורס המובנה בלבד, הפעילו עם --course וערך ריק.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is over the limit of %2 entries. Shorten it.</source>
        <translation>הרשימה &quot;%1&quot; חורגת מהמגבלה של %2 פריטים. קצרו אותה.</translation>
    </message>
    <message>
        <source>Here the course folder passes the limit of %1 values in its exercise and practice files. Split it into several courses.</source>
        <translation>כאן תיקיית הקורס חורגת מהמגבלה של %1 ערכים בקובצי התרגילים והתרגול. פצלו אותה לכמה קורסים.</translation>
    </message>
    <message>
        <source>No file of this name is read. Rename it to %1.</source>
        <translation>קובץ בשם הזה אינו נקרא. שנו את שמו ל-%1.</translation>
    </message>
    <message>
        <source>This course folder is missing or cannot be read. Check its path, and that its drive or share is mounted.</source>
        <translation>תיקיית הקורס חסרה או שאי אפשר לקרוא אותה. בדקו את הנתיב, וודאו שהכונן או השיתוף שלה מחובר.</translation>
    </message>
    <message>
        <source>This is one exercise&apos;s folder. Name the folder that holds it.</source>
        <translation>זו תיקייה של תרגיל אחד. ציינו את התיקייה שמכילה אותה.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 exercises. Check that it is the right folder.</source>
        <translation>יש כאן יותר מהמגבלה של %1 תרגילים. ודאו שזו התיקייה הנכונה.</translation>
    </message>
    <message>
        <source>The JSON and Markdown files here are over the limit of %1 MB in all. Split the folder into several courses.</source>
        <translation>קובצי ה-JSON וה-Markdown כאן חורגים יחד מהמגבלה של %1 MB. פצלו את התיקייה לכמה קורסים.</translation>
    </message>
    <message>
        <source>This folder cannot be opened. Let every student&apos;s login read it.</source>
        <translation>אי אפשר לפתוח את התיקייה. תנו הרשאת קריאה לחשבון של כל סטודנט.</translation>
    </message>
    <message>
        <source>%1 is this exercise too. Join the two, or give one another id.</source>
        <translation>גם %1 הוא התרגיל הזה. אחדו את השניים, או תנו לאחד מהם מזהה אחר.</translation>
    </message>
    <message>
        <source>There is no built-in &quot;%1&quot; here to remove. Check the id.</source>
        <translation>אין כאן פריט מובנה בשם &quot;%1&quot; שאפשר להסיר. בדקו את המזהה.</translation>
    </message>
    <message>
        <source>This file is missing or empty. Write it, with the id of the exercise to add or change.</source>
        <translation>הקובץ חסר או ריק. כתבו אותו, עם המזהה של התרגיל שרוצים להוסיף או לשנות.</translation>
    </message>
    <message>
        <source>Question %1 has no use for &quot;%2&quot;. Take it out, or change the kind.</source>
        <translation>לשאלה %1 אין שימוש ב-&quot;%2&quot;. הסירו אותו, או שנו את סוג השאלה.</translation>
    </message>
    <message>
        <source>Question %1 cannot be marked without &quot;%2&quot;. Add it.</source>
        <translation>אי אפשר לבדוק את שאלה %1 בלי &quot;%2&quot;. הוסיפו אותו.</translation>
    </message>
    <message>
        <source>This must be an object. Write it as {&quot;%1&quot;: …}.</source>
        <translation>כאן צריך להיות אובייקט. כתבו אותו כך: {&quot;%1&quot;: …}.</translation>
    </message>
    <message>
        <source>{%1} stands for no number here. %2</source>
        <translation>השם {%1} אינו מייצג כאן שום מספר. %2</translation>
    </message>
    <message>
        <source>This number has a comma in it. Use a decimal point, and no separator for thousands.</source>
        <translation>יש פסיק במספר הזה. השתמשו בנקודה עשרונית, בלי מפריד אלפים.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be worked out. Use numbers without units, {names}, + - * / ^ and brackets.</source>
        <translation>אי אפשר לחשב את &quot;%1&quot;. השתמשו במספרים בלי יחידות, בשמות כמו {names}, בסימנים + - * / ^ ובסוגריים.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>האם התכוונתם ל-&quot;%1&quot;?</translation>
    </message>
    <message>
        <source>There is no key &quot;%1&quot; here. %2</source>
        <translation>אין כאן מפתח בשם &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>This lacks: %1. Add what is missing.</source>
        <translation>חסר כאן: %1. הוסיפו את החסר.</translation>
    </message>
    <message>
        <source>This lacks: %1. Add what is missing, or, to change a built-in one, check the id.</source>
        <translation>חסר כאן: %1. הוסיפו את החסר, ואם רציתם לשנות פריט מובנה, בדקו את המזהה.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes text. Write it in double quotes.</source>
        <translation>הערך של &quot;%1&quot; הוא טקסט. כתבו אותו במירכאות כפולות.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is over the limit of %2 characters. Shorten it.</source>
        <translation>הערך של &quot;%1&quot; חורג מהמגבלה של %2 תווים. קצרו אותו.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an id. Start with a letter or digit, and use at most 40 of those, dots, hyphens and underscores, with no spaces.</source>
        <translation>הטקסט &quot;%1&quot; אינו יכול לשמש מזהה. התחילו באות או בספרה, והשתמשו ב-40 תווים לכל היותר: אותיות, ספרות, נקודות, מקפים וקווים תחתונים, בלי רווחים.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a number from %2 to %3. Write one, without quotes.</source>
        <translation>הערך של &quot;%1&quot; הוא מספר בין %2 ל-%3. כתבו אותו בלי מירכאות.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a whole number. Round it.</source>
        <translation>הערך של &quot;%1&quot; הוא מספר שלם. עגלו אותו.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes true or false. Write one, without quotes.</source>
        <translation>הערך של &quot;%1&quot; הוא true או false. כתבו אותו בלי מירכאות.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a list. Put it between [ and ].</source>
        <translation>הערך של &quot;%1&quot; הוא רשימה. כתבו אותה בסוגריים מרובעים.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in this list twice. Join the two, or give one another id.</source>
        <translation>הפריט &quot;%1&quot; מופיע ברשימה פעמיים. אחדו את השניים, או תנו לאחד מהם מזהה אחר.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no entry &quot;%2&quot;. Give a position from 1 to %3, or a whole list between [ and ].</source>
        <translation>ברשימה &quot;%1&quot; אין פריט &quot;%2&quot;. תנו מקום בין 1 ל-%3, או רשימה שלמה בסוגריים מרובעים.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in this object twice. Keep one.</source>
        <translation>המפתח &quot;%1&quot; מופיע באובייקט פעמיים. השאירו אחד.</translation>
    </message>
    <message>
        <source>&quot;one_of&quot; takes numbers. Write them without quotes.</source>
        <translation>הערכים של &quot;one_of&quot; הם מספרים. כתבו אותם בלי מירכאות.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must have 0 to 10,000 steps. Change &quot;from&quot;, &quot;to&quot; or &quot;step&quot;.</source>
        <translation>מספר הצעדים של &quot;%1&quot; חייב להיות בין 0 ל-10,000. שנו את &quot;from&quot;, את &quot;to&quot; או את &quot;step&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs one way to get its number. Give &quot;from&quot; and &quot;to&quot;, or &quot;one_of&quot;, or &quot;value&quot;.</source>
        <translation>ל-&quot;%1&quot; צריכה להיות דרך אחת לקבל מספר. תנו &quot;from&quot; ו-&quot;to&quot;, או &quot;one_of&quot;, או &quot;value&quot;.</translation>
    </message>
    <message>
        <source>There is no question %1 to practise. Give the id that it has in exercise.json.</source>
        <translation>אין שאלה %1 לתרגול. תנו את המזהה שיש לה ב-exercise.json.</translation>
    </message>
    <message>
        <source>Question %1 has practice already. Change that, in its own exercise&apos;s folder.</source>
        <translation>לשאלה %1 כבר יש תרגול. שנו אותו, בתיקייה של התרגיל שלה.</translation>
    </message>
    <message>
        <source>Question %1 has practice, but is not a number question. Take its practice out; for a built-in one, put {&quot;id&quot;: &quot;%1&quot;, &quot;remove&quot;: true} among the questions of practice.json.</source>
        <translation>לשאלה %1 יש תרגול, אבל היא אינה שאלה מספרית. הסירו את התרגול; בשאלה מובנית, הוסיפו {&quot;id&quot;: &quot;%1&quot;, &quot;remove&quot;: true} לשאלות שב-practice.json.</translation>
    </message>
    <message>
        <source>Question %1 has no numbers to change.</source>
        <translation>בשאלה %1 אין מספרים לשנות.</translation>
    </message>
    <message>
        <source>A program has at most %1 KiB.</source>
        <translation>גודל תוכנית מוגבל ל-%1 KiB.</translation>
    </message>
    <message>
        <source>The starter would give the solution away. Put each part that students write between the lines // BEGIN SOLUTION and // END SOLUTION.</source>
        <translation>קוד הפתיחה יחשוף את הפתרון. שימו כל חלק שהסטודנטים כותבים בין השורה // BEGIN SOLUTION לבין השורה // END SOLUTION.</translation>
    </message>
    <message>
        <source>A program prints either &quot;figures&quot; or a &quot;curve&quot;. Give one of the two.</source>
        <translation>תוכנית מדפיסה &quot;figures&quot; או &quot;curve&quot;. ציינו אחד מהשניים.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is another task&apos;s name or another exercise&apos;s id. Choose another &quot;name&quot;.</source>
        <translation>&quot;%1&quot; הוא שם של משימה אחרת או מזהה של תרגיל אחר. בחרו &quot;name&quot; אחר.</translation>
    </message>
    <message>
        <source>The picture %1 is not beside the lesson. Copy it there, and give only its name.</source>
        <translation>התמונה %1 אינה נמצאת ליד השיעור. העתיקו אותה לשם, וכתבו רק את שמה.</translation>
    </message>
    <message>
        <source>The picture %1 is missing. Put it beside the lesson, and check its name&apos;s letter case.</source>
        <translation>התמונה %1 חסרה. שימו אותה ליד השיעור, ובדקו אותיות גדולות וקטנות בשמה.</translation>
    </message>
    <message>
        <source>The picture %1 cannot be shown. Save it as PNG or JPEG, of at most 5 MB.</source>
        <translation>אי אפשר להציג את התמונה %1. שמרו אותה כ-PNG או כ-JPEG, בגודל 5 MB לכל היותר.</translation>
    </message>
    <message>
        <source>The picture %1 has a space in its name. Rename it.</source>
        <translation>יש רווח בשם של התמונה %1. שנו את שמה.</translation>
    </message>
    <message>
        <source>HTML is shown as text. Write a picture as ![what it shows](name.png).</source>
        <translation>קוד HTML מוצג כטקסט. כתבו תמונה כך: ![what it shows](name.png).</translation>
    </message>
    <message>
        <source>A translation is text. Write &quot;the English&quot;: &quot;its translation&quot;.</source>
        <translation>תרגום הוא טקסט. כתבו את המקור האנגלי כמפתח ואת תרגומו כערך, שניהם במירכאות.</translation>
    </message>
    <message>
        <source>The names in braces differ from the English&apos;s. Copy them as they are.</source>
        <translation>השמות שבסוגריים המסולסלים שונים מאלה שבאנגלית. העתיקו אותם כמו שהם.</translation>
    </message>
    <message>
        <source>A translation file is strict JSON. Save it as UTF-8, without comments or a last comma.</source>
        <translation>קובץ תרגום הוא JSON תקני. שמרו אותו כ-UTF-8, בלי הערות ובלי פסיק אחרון.</translation>
    </message>
    <message>
        <source>The file must start with {. Take out what comes before it.</source>
        <translation>הקובץ חייב להתחיל בסוגר מסולסל. הסירו את מה שלפניו.</translation>
    </message>
    <message>
        <source>There is more after the closing bracket. Look above for one too many.</source>
        <translation>יש עוד טקסט אחרי הסוגר האחרון. חפשו למעלה סוגר מיותר.</translation>
    </message>
    <message>
        <source>This comment never ends. Close it with */.</source>
        <translation>ההערה הזאת אינה נגמרת. סגרו אותה בכוכבית ואחריה לוכסן.</translation>
    </message>
    <message>
        <source>The file ends where a value should be. Check that all of it was saved.</source>
        <translation>הקובץ נגמר במקום שבו צריך להיות ערך. ודאו שכולו נשמר.</translation>
    </message>
    <message>
        <source>This is nested too deeply. Look above for brackets that are not closed.</source>
        <translation>הקינון כאן עמוק מדי. חפשו למעלה סוגריים שלא נסגרו.</translation>
    </message>
    <message>
        <source>The bracket from line %1 is not closed. Add its %2.</source>
        <translation>הסוגר משורה %1 לא נסגר. הוסיפו את בן זוגו: %2.</translation>
    </message>
    <message>
        <source>A comma is missing at the end of this line. Add one.</source>
        <translation>חסר פסיק בסוף השורה הזאת. הוסיפו אותו.</translation>
    </message>
    <message>
        <source>A comma or a bracket should come before: %1. Inside a text, write a quotation mark as \&quot;.</source>
        <translation>צריך לבוא פסיק או סוגר לפני: %1. בתוך טקסט, כתבו לוכסן הפוך לפני מירכאות.</translation>
    </message>
    <message>
        <source>A key should come here. Write it in double quotes, after a single comma.</source>
        <translation>כאן צריך לבוא מפתח. כתבו אותו במירכאות כפולות, אחרי פסיק אחד.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no colon after it. Write &quot;key&quot;: value.</source>
        <translation>אין נקודתיים אחרי &quot;%1&quot;. כתבו &quot;key&quot;: value.</translation>
    </message>
    <message>
        <source>%1 is a curly or single quotation mark. Use the straight &quot;, and a plain text editor.</source>
        <translation>התו %1 הוא מירכאה מעוגלת או יחידה. השתמשו במירכאות כפולות ישרות, ובעורך טקסט פשוט.</translation>
    </message>
    <message>
        <source># does not start a comment here. Use //.</source>
        <translation>התו # אינו פותח כאן הערה. השתמשו ב-//.</translation>
    </message>
    <message>
        <source>This text is not closed on its line. End it with a straight &quot;, and write a line break as \n.</source>
        <translation>הטקסט לא נסגר בשורה שלו. סיימו אותו במירכאות ישרות, וכתבו מעבר שורה כלוכסן הפוך ואחריו n.</translation>
    </message>
    <message>
        <source>This text has a lone backslash. Write it as \\.</source>
        <translation>יש בטקסט לוכסן הפוך בודד. כתבו אותו פעמיים.</translation>
    </message>
    <message>
        <source>A value is missing here. Add it, or take out the comma.</source>
        <translation>חסר כאן ערך. הוסיפו אותו, או הסירו את הפסיק.</translation>
    </message>
    <message>
        <source>%1 is no number. Put text and arithmetic in double quotes, and commas between values.</source>
        <translation>הערך %1 אינו מספר. כתבו טקסט וביטויים במירכאות כפולות, ופסיקים בין הערכים.</translation>
    </message>
    <message>
        <source>This file is over the limit of 1 MB. Split the exercise.</source>
        <translation>הקובץ חורג מהמגבלה של 1 MB. פצלו את התרגיל.</translation>
    </message>
    <message>
        <source>This file cannot be opened. Let every student&apos;s login read it.</source>
        <translation>אי אפשר לפתוח את הקובץ. תנו הרשאת קריאה לחשבון של כל סטודנט.</translation>
    </message>
    <message>
        <source>This is UTF-16 without a byte-order mark, or is not text. Save it as UTF-8.</source>
        <translation>הקובץ הוא UTF-16 בלי סימן סדר בתים, או שאינו טקסט. שמרו אותו כ-UTF-8.</translation>
    </message>
    <message>
        <source>This is in an old code page. Save the file as UTF-8.</source>
        <translation>הקובץ שמור בקידוד ישן. שמרו אותו כ-UTF-8.</translation>
    </message>
    <message>
        <source>A step has one figure or run. Start another step with a ## heading.</source>
        <translation>בצעד יש איור אחד או הרצה אחת. התחילו צעד נוסף בכותרת ##.</translation>
    </message>
    <message>
        <source>Predict and measure</source>
        <translation>נבאו ומדדו</translation>
    </message>
    <message>
        <source>Make a prediction, and then run the experiment.</source>
        <translation>כתבו ניבוי, ואחר כך הריצו את הניסוי.</translation>
    </message>
    <message>
        <source>Write it yourself</source>
        <translation>כתבו זאת בעצמכם</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>שאלה</translation>
    </message>
    <message>
        <source>There is no &quot;%1&quot; to use here. %2</source>
        <translation>אין &quot;%1&quot; שאפשר להשתמש בו כאן. %2</translation>
    </message>
    <message>
        <source>Question %1 is placed twice. Keep one.</source>
        <translation>שאלה %1 מופיעה פעמיים. השאירו מופע אחד.</translation>
    </message>
    <message>
        <source>The calculator needs numbers above zero, as in latency=400 throughput=1.</source>
        <translation>המחשבון זקוק למספרים גדולים מאפס, למשל latency=400 throughput=1.</translation>
    </message>
    <message>
        <source>This exercise has no lab for &quot;%1&quot;. Name one of its experiments.</source>
        <translation>בתרגיל הזה אין מעבדה עבור &quot;%1&quot;. ציינו את אחד הניסויים שלו.</translation>
    </message>
    <message>
        <source>The setting is a number from 1 to %1.</source>
        <translation>ההגדרה היא מספר מ-1 עד %1.</translation>
    </message>
    <message>
        <source>The recording gives no value for &quot;%1&quot;. Check the names in it.</source>
        <translation>ההקלטה אינה נותנת ערך עבור &quot;%1&quot;. בדקו את השמות שבביטוי.</translation>
    </message>
    <message>
        <source>The recording gives %1, which does not round to %2. Correct the number and its sentence.</source>
        <translation>ההקלטה נותנת %1, וערך זה אינו מתעגל ל-%2. תקנו את המספר ואת המשפט שבו הוא מופיע.</translation>
    </message>
    <message>
        <source>In the figure &quot;%1&quot;, &quot;%2&quot; must be one of %3, and not &quot;%4&quot;.</source>
        <translation>באיור &quot;%1&quot;, הערך של &quot;%2&quot; חייב להיות אחד מבין %3, ולא &quot;%4&quot;.</translation>
    </message>
    <message>
        <source>In the figure &quot;%1&quot;, &quot;%2&quot; must be a whole number from %3 to %4, and not &quot;%5&quot;.</source>
        <translation>באיור &quot;%1&quot;, הערך של &quot;%2&quot; חייב להיות מספר שלם מ-%3 עד %4, ולא &quot;%5&quot;.</translation>
    </message>
    <message>
        <source>In the figure &quot;%1&quot;, &quot;%2&quot; must be a number from %3 to %4, and not &quot;%5&quot;.</source>
        <translation>באיור &quot;%1&quot;, הערך של &quot;%2&quot; חייב להיות מספר מ-%3 עד %4, ולא &quot;%5&quot;.</translation>
    </message>
    <message>
        <source>The figure &quot;%1&quot; has no setting &quot;%2&quot;. It takes these: %3.</source>
        <translation>לאיור &quot;%1&quot; אין הגדרה בשם &quot;%2&quot;. אלה ההגדרות שלו: %3.</translation>
    </message>
    <message>
        <source>The figure &quot;curves&quot; needs at least one curve, such as before=32:100.</source>
        <translation>האיור &quot;curves&quot; זקוק לעקומה אחת לפחות, למשל before=32:100.</translation>
    </message>
    <message>
        <source>In the figure &quot;curves&quot;, &quot;%1&quot; must be a knee of up to %2 warps, a colon and a peak of up to %3 percent, such as 32:100, and not &quot;%4&quot;.</source>
        <translation>באיור &quot;curves&quot;, הערך של &quot;%1&quot; חייב לכלול ברך של עד %2 warps, נקודתיים ושיא של עד %3 אחוזים, למשל 32:100, ולא &quot;%4&quot;.</translation>
    </message>
    <message>
        <source>There is no figure &quot;%1&quot;. Choose one of: %2.</source>
        <translation>אין איור בשם &quot;%1&quot;. בחרו אחד מאלה: %2.</translation>
    </message>
    <message>
        <source>The figure &quot;warps&quot; needs the id of a scene, such as scene=2.</source>
        <translation>האיור &quot;warps&quot; זקוק למזהה של סצנה, למשל scene=2.</translation>
    </message>
    <message>
        <source>The figure &quot;%1&quot; has no control &quot;%2&quot;. It has these: %3.</source>
        <translation>לאיור &quot;%1&quot; אין פקד בשם &quot;%2&quot;. אלה הפקדים שלו: %3.</translation>
    </message>
    <message>
        <source>Give rising percentages of the worked solution&apos;s rate, such as [50, 70, 90].</source>
        <translation>תנו אחוזים עולים מקצב הפתרון המלא, כמו [50, 70, 90].</translation>
    </message>
    <message>
        <source>This is no change to %1. Give a text that it has, and a short one to take its place.</source>
        <translation>זה אינו שינוי ב-%1. תנו טקסט שנמצא בו, וטקסט קצר שיבוא במקומו.</translation>
    </message>
    <message>
        <source>This file is missing. Write it, or correct its name.</source>
        <translation>הקובץ הזה חסר. כתבו אותו, או תקנו את שמו.</translation>
    </message>
</context>
<context>
    <name>Calc</name>
    <message>
        <source>Calculator</source>
        <translation>מחשבון</translation>
    </message>
    <message>
        <source>Little&apos;s law</source>
        <translation>חוק Little</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Occupancy</translation>
    </message>
    <message>
        <source>%1 must be a whole number that a kernel can have, not %2.</source>
        <translation>%1: נדרש מספר שלם שאפשרי ב-kernel, ולא %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n blocks</source>
        <translation>
            <numerusform>%n block</numerusform>
            <numerusform>%n blocks</numerusform>
        </translation>
    </message>
    <message>
        <source>Warps needed</source>
        <translation>warps נדרשים</translation>
    </message>
    <message>
        <source>Warps needed must be above zero.</source>
        <translation>מספר ה-warps הנדרשים חייב להיות גדול מאפס.</translation>
    </message>
    <message>
        <source>warp slots</source>
        <translation>מקומות ל-warps</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>אוגרים</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>shared memory</translation>
    </message>
    <message>
        <source>block slots</source>
        <translation>מקומות ל-blocks</translation>
    </message>
    <message>
        <source>It cannot be launched: one block needs more %1 than an SM has.</source>
        <translation>אי אפשר לשגר את ה-kernel: ל-block אחד נדרשים יותר %1 ממה שיש ב-SM.</translation>
    </message>
    <message>
        <source>Limited by %1.</source>
        <translation>המגבלה: %1.</translation>
    </message>
    <message>
        <source>Block slots: %1</source>
        <translation>מקומות ל-blocks: %1</translation>
    </message>
    <message>
        <source>Shared memory: %1 + %2 reserved bytes take %3. %4 ÷ %3 → %5</source>
        <translation>ב-shared memory: %1 בתים ועוד %2 שמורים תופסים %3. יש %4, וכל block תופס %3, ולכן %5</translation>
    </message>
    <message>
        <source>It needs %1 and holds %2</source>
        <translation>ה-kernel צריך %1 ומחזיק %2</translation>
    </message>
    <message>
        <source>%1, which is enough by Little&apos;s law.</source>
        <translation>%1, וזה מספיק לפי חוק Little.</translation>
    </message>
    <message>
        <source>%1. No kernel holds more than %2 here, so raise the ILP.</source>
        <translation>%1. אף kernel אינו מחזיק כאן יותר מ-%2, ולכן הגדילו את ה-ILP.</translation>
    </message>
    <message>
        <source>at most %1 registers</source>
        <translation>%1 אוגרים לכל היותר</translation>
    </message>
    <message>
        <source>at most %1 shared bytes</source>
        <translation>%1 בתים משותפים לכל היותר</translation>
    </message>
    <message>
        <source>%1. No single change is enough: make several, or raise the ILP.</source>
        <translation>%1. שום שינוי יחיד לא מספיק: שלבו כמה שינויים, או הגדילו את ה-ILP.</translation>
    </message>
    <message>
        <source>%1. Use %2, or raise the ILP.</source>
        <translation>%1. השתמשו ב-%2, או הגדילו את ה-ILP.</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, או </translation>
    </message>
    <message>
        <source>Changing this alone does not let it launch.</source>
        <translation>שינוי של זה בלבד לא יאפשר לשגר אותו.</translation>
    </message>
    <message>
        <source>Changing this alone gives at most %1, first at %2 to %3.</source>
        <translation>שינוי של זה בלבד נותן לכל היותר %1, לראשונה בטווח %2 עד %3.</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>Warps</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 עד %2</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>Threads לכל block</translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation>אוגרים לכל thread</translation>
    </message>
    <message>
        <source>Shared bytes per block</source>
        <translation>בתי shared memory לכל block</translation>
    </message>
    <message>
        <source>Warp slots: %1 ÷ %2 per block → %3</source>
        <translation>מקומות ל-warps: יש %1, וכל block תופס %2, ולכן %3</translation>
    </message>
    <message>
        <source>Registers: at %1 per warp, each quarter of the %2 holds %3. %4 ÷ %5 per block → %6</source>
        <translation>אוגרים: לפי %1 לכל warp, כל רבע מתוך %2 מכיל %3. בסך הכול יש מקום ל-%4, וכל block תופס %5, ולכן %6</translation>
    </message>
    <message>
        <source>More than 48 KB per block must be dynamic shared memory, requested with cudaFuncSetAttribute.</source>
        <translation>מעל 48 KB לכל block, ה-shared memory חייב להיות דינמי, ויש לבקש אותו באמצעות cudaFuncSetAttribute.</translation>
    </message>
    <message>
        <source>%1 threads per block</source>
        <translation>%1 threads לכל block</translation>
    </message>
</context>
<context>
    <name>ClassText</name>
    <message>
        <source>a figure that their own run does not show</source>
        <translation>מדד שההרצה שלהם אינה מראה</translation>
    </message>
    <message>
        <source>Not in this course, so it does not count</source>
        <translation>אינה בקורס הזה, ולכן אינה נספרת</translation>
    </message>
    <message>
        <source>Not in this course, so its mark of %1 does not count</source>
        <translation>אינה בקורס הזה, ולכן הציון שלה, %1, אינו נספר</translation>
    </message>
    <message>
        <source>%1 of %1; it was given %2 when the question was worth more</source>
        <translation>%1 מתוך %1; היא קיבלה %2 כשהשאלה הייתה שווה יותר</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 מתוך %2</translation>
    </message>
    <message>
        <source>%1, by the instructor&apos;s answer key</source>
        <translation>%1, לפי מפתח התשובות של המרצה</translation>
    </message>
    <message>
        <source>%1; it was marked out of %2, before the question&apos;s points were raised</source>
        <translation>%1; הציון ניתן מתוך %2, לפני שהניקוד של השאלה הוגדל</translation>
    </message>
    <message>
        <source>%1 for an earlier answer; awaits marking again</source>
        <translation>%1 על תשובה קודמת; ממתינה לבדיקה חוזרת</translation>
    </message>
    <message>
        <source>%1, from the instructor&apos;s feedback file</source>
        <translation>%1, מקובץ המשוב של המרצה</translation>
    </message>
    <message>
        <source>%1, from the instructor</source>
        <translation>%1, מהמרצה</translation>
    </message>
    <message>
        <source>Awaits marking, out of %1</source>
        <translation>ממתינה לבדיקה, מתוך %1</translation>
    </message>
    <message>
        <source>Not answered, out of %1</source>
        <translation>לא נענתה, מתוך %1</translation>
    </message>
    <message>
        <source>Met: %1</source>
        <translation>התקיים: %1</translation>
    </message>
    <message>
        <source>Not met: %1</source>
        <translation>לא התקיים: %1</translation>
    </message>
    <message>
        <source>Met: item %1, which this course&apos;s rubric does not have</source>
        <translation>מתקיים: סעיף %1, שאינו במחוון של הקורס הזה</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>נכון</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>שגוי</translation>
    </message>
    <message>
        <source>by follow-through from an earlier slip</source>
        <translation>בזכות טעות נגררת מתשובה קודמת</translation>
    </message>
    <message>
        <source>the student&apos;s copy of the course marked it differently</source>
        <translation>בעותק הקורס של הסטודנט התשובה נבדקה אחרת</translation>
    </message>
    <message>
        <source>read as %1</source>
        <translation>פוענח כ-%1</translation>
    </message>
    <message>
        <source>the one that was marked</source>
        <translation>הניסיון שנבדק</translation>
    </message>
    <message>
        <source>arrived after the mark</source>
        <translation>הגיעה אחרי מתן הציון</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>שאלה</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>ענו</translation>
    </message>
    <message>
        <source>Right at first try</source>
        <translation>צדקו בניסיון הראשון</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>ניסיונות</translation>
    </message>
    <message>
        <source>Used a hint</source>
        <translation>נעזרו ברמז</translation>
    </message>
    <message>
        <source>Discrimination</source>
        <translation>כושר הבחנה</translation>
    </message>
    <message>
        <source>Commonest wrong answer</source>
        <translation>התשובה השגויה הנפוצה ביותר</translation>
    </message>
    <message>
        <source>%1 of the points</source>
        <translation>%1 מהנקודות</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>סטודנטים</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>תשובה שגויה</translation>
    </message>
    <message>
        <source>The slip behind it</source>
        <translation>הטעות שמאחוריה</translation>
    </message>
    <message>
        <source>No common mistake explains it</source>
        <translation>אף טעות נפוצה אינה מסבירה זאת</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>מקור</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>הגדרה</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>מדד</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>חציון</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>מינימום</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>מקסימום</translation>
    </message>
    <message>
        <source>No predictions yet.</source>
        <translation>עדיין אין ניבויים.</translation>
    </message>
    <message>
        <source>First predictions: %1 too low, %2 within 10%, %3 too high.</source>
        <translation>ניבויים ראשונים: נמוכים מדי %1, בטווח של 10% מהתוצאה %2, גבוהים מדי %3.</translation>
    </message>
    <message>
        <source>Wrong about whether there is such a value: %1.</source>
        <translation>טעו בשאלה אם קיים ערך כזה: %1.</translation>
    </message>
    <message>
        <source>The median guess is %1× the result.</source>
        <translation>הניבוי החציוני הוא פי %1 מהתוצאה.</translation>
    </message>
    <message>
        <source>Results that are recordings: %1.</source>
        <translation>תוצאות מוקלטות: %1.</translation>
    </message>
    <message>
        <source>Results from the model: %1.</source>
        <translation>תוצאות מהמודל: %1.</translation>
    </message>
    <message>
        <source>Results that were imported: %1.</source>
        <translation>תוצאות מיובאות: %1.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>מתי</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>ניסוי</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>פרמטרים</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>ניבוי</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>תוצאה</translation>
    </message>
    <message>
        <source>The worked solution of exercise %1</source>
        <translation>הפתרון המלא של תרגיל %1</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>מה נפתח</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>נמדד</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>מוקלט</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>מודל</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>יובא</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>שורה</translation>
    </message>
    <message>
        <source>Not in this course</source>
        <translation>לא בקורס הזה</translation>
    </message>
    <message>
        <source>Latency Lab report: %1</source>
        <translation>דוח Latency Lab: %1</translation>
    </message>
    <message>
        <source>Latency Lab report</source>
        <translation>דוח Latency Lab</translation>
    </message>
    <message>
        <source>Student id %1 · %2</source>
        <translation>מזהה סטודנט %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Answers worth %1 points await marking.</source>
        <translation>
            <numerusform>תשובות בשווי נקודה %1 ממתינות לבדיקה.</numerusform>
            <numerusform>תשובות בשווי %1 נק׳ ממתינות לבדיקה.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>הקוד שלכם</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>התוכנית</translation>
    </message>
    <message>
        <source>The hand-in has the rest of its lines.</source>
        <translation>שאר השורות נמצאות בקובץ ההגשה.</translation>
    </message>
    <message>
        <source>%1 · attempts: %2 · hints: %3</source>
        <translation>%1 · ניסיונות: %2 · רמזים: %3</translation>
    </message>
    <message>
        <source>An earlier attempt was right.</source>
        <translation>ניסיון קודם היה נכון.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: hint %2</source>
        <translation>%1: רמז %2</translation>
    </message>
    <message>
        <source>%1: the worked solution</source>
        <translation>%1: הפתרון המלא</translation>
    </message>
    <message>
        <source>%1 (bonus): %2</source>
        <translation>%1 (בונוס): %2</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>אתגר %1</translation>
    </message>
    <message>
        <source>%1 for now, as its markers disagree</source>
        <translation>%1 בינתיים, כי הבודקים חלוקים</translation>
    </message>
    <message>
        <source>%1, on the student&apos;s word: the code has not been run again</source>
        <translation>%1, לפי דיווח הסטודנט: הקוד לא הורץ מחדש</translation>
    </message>
    <message>
        <source>%1, from running the code again</source>
        <translation>%1, לפי הרצה מחדש של הקוד</translation>
    </message>
    <message>
        <source>Awaits running again, out of %1</source>
        <translation>ממתין להרצה מחדש, מתוך %1</translation>
    </message>
    <message>
        <source>%1; it came too late to count</source>
        <translation>%1; התשובה הגיעה מאוחר מכדי להיחשב</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>נקודות: %1</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>בוטל</translation>
    </message>
    <message>
        <source>replaced since</source>
        <translation>הוחלף מאז</translation>
    </message>
    <message>
        <source>received late, so it keeps %1</source>
        <translation>התקבלה באיחור, ולכן נשארים לה %1</translation>
    </message>
    <message>
        <source>Their run of %1: %2</source>
        <translation>ההרצה שלהם של %1: %2</translation>
    </message>
    <message>
        <source>Answers that are dated before this class was started: %1.</source>
        <translation>תשובות שתאריכן קודם לפתיחת הכיתה הזאת: %1.</translation>
    </message>
    <message>
        <source>The answer to %1 has the words of the model answer.</source>
        <translation>התשובה לשאלה %1 כתובה במילים של התשובה לדוגמה.</translation>
    </message>
    <message>
        <source>The answer to %1 is the same as that of %2.</source>
        <translation>התשובה לשאלה %1 זהה לזו של %2.</translation>
    </message>
    <message>
        <source>The answer to %1 is wrong for their own numbers, and is the right one of %2.</source>
        <translation>התשובה לשאלה %1 שגויה למספרים שלהם, והיא התשובה הנכונה של %2.</translation>
    </message>
    <message>
        <source>A run of %1 has the very same time and figures as one of %2.</source>
        <translation>להרצה של %1 יש בדיוק אותו זמן ואותם נתונים כמו להרצה של %2.</translation>
    </message>
    <message>
        <source>Their code for %1 is the course&apos;s example &quot;%2&quot;.</source>
        <translation>הקוד שלהם עבור %1 הוא הדוגמה &quot;%2&quot; של הקורס.</translation>
    </message>
    <message>
        <source>Their code for %1 is the same as that of %2.</source>
        <translation>הקוד שלהם עבור %1 זהה לזה של %2.</translation>
    </message>
    <message>
        <source>Their code for %1 opens files or ends the program, which a kernel has no need to do. Read it.</source>
        <translation>הקוד שלהם עבור %1 פותח קבצים או מסיים את התוכנית, ולקרנל אין צורך בכך. קראו אותו.</translation>
    </message>
    <message>
        <source>GPU: %1</source>
        <translation>על GPU: %1</translation>
    </message>
    <message>
        <source>imported: %1</source>
        <translation>מיובאות: %1</translation>
    </message>
    <message>
        <source>recorded: %1</source>
        <translation>מוקלטות: %1</translation>
    </message>
    <message>
        <source>model: %1</source>
        <translation>מהמודל: %1</translation>
    </message>
    <message>
        <source>received too late, or after the feedback, to count</source>
        <translation>התקבלה מאוחר מדי, או אחרי המשוב, ואינה נחשבת</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>שאלה %1</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>ללא ציון</translation>
    </message>
</context>
<context>
    <name>CodeText</name>
    <message>
        <source>warps</source>
        <translation>warps</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>אוגרים</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>shared memory</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>blocks</translation>
    </message>
    <message>
        <source>%1, limited by %2</source>
        <translation>%1, הגורם המגביל: %2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>לא ידוע</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>שורה %1: %2</translation>
    </message>
    <message>
        <source>Written, not run</source>
        <translation>נכתבה, לא הורצה</translation>
    </message>
    <message>
        <source>Profile of the built-in kernel</source>
        <translation>ניתוח ביצועים של ה-kernel המובנה</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>ניתוח ביצועים</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>הרצה</translation>
    </message>
    <message>
        <source>Build for compute capability %1</source>
        <translation>בנייה ליכולת חישוב %1</translation>
    </message>
    <message>
        <source>Recorded on %1</source>
        <translation>הוקלט על %1</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>על %1</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>אוגרים</translation>
    </message>
    <message>
        <source>Shared bytes</source>
        <translation>בתים משותפים</translation>
    </message>
    <message>
        <source>Occupancy, %1 threads</source>
        <translation>Occupancy עם %1 threads</translation>
    </message>
    <message>
        <source>When</source>
        <translation>מתי</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>תוכנית</translation>
    </message>
    <message>
        <source>What</source>
        <translation>פעולה</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>מקור</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>ממצא</translation>
    </message>
    <message>
        <source>dependent load</source>
        <translation>טעינה תלויה</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 KiB.</source>
        <translation>%1: חריגה מהמגבלה של %2 KiB.</translation>
    </message>
    <message>
        <source>The exercise needs about a hundred lines.</source>
        <translation>לתרגיל דרושות כמאה שורות.</translation>
    </message>
    <message>
        <source>The program is empty.</source>
        <translation>התוכנית ריקה.</translation>
    </message>
    <message>
        <source>Begin from the starter.</source>
        <translation>התחילו מהקוד ההתחלתי.</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>התוכנית</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1 אינו קובץ שאפשר לקרוא.</translation>
    </message>
    <message>
        <source>%1 is not text.</source>
        <translation>%1 אינו קובץ טקסט.</translation>
    </message>
    <message>
        <source>Choose a .cu file in UTF-8.</source>
        <translation>בחרו קובץ .cu בקידוד UTF-8.</translation>
    </message>
    <message>
        <source>%1 has no such kernel to profile.</source>
        <translation>ב-%1 אין kernel כזה שאפשר לנתח.</translation>
    </message>
    <message>
        <source>Profile chase.</source>
        <translation>נתחו את הביצועים של chase.</translation>
    </message>
    <message>
        <source>Choose a GPU, here or on another machine. Building needs only nvcc.</source>
        <translation>בחרו GPU, כאן או במחשב אחר. לבנייה דרוש רק nvcc.</translation>
    </message>
    <message>
        <source>With %1, the code is over the limit of %2 MiB.</source>
        <translation>יחד עם %1, הקוד חורג מהמגבלה של %2 MiB.</translation>
    </message>
    <message>
        <source>Give a file with only the kernels that you want explained.</source>
        <translation>תנו קובץ שיש בו רק ה-kernels שתרצו שיוסברו.</translation>
    </message>
    <message>
        <source>Choose a .cu, .ptx or .cubin file.</source>
        <translation>בחרו קובץ .cu, .ptx או .cubin.</translation>
    </message>
    <message>
        <source>The file includes more than %1 headers of its own.</source>
        <translation>הקובץ כולל יותר מ-%1 קובצי כותרת משלו.</translation>
    </message>
    <message>
        <source>%1 is not a cubin.</source>
        <translation>%1 אינו cubin.</translation>
    </message>
    <message>
        <source>Make one with: nvcc --cubin -lineinfo -arch=native FILE.cu</source>
        <translation>צרו קובץ כזה בפקודה: nvcc --cubin -lineinfo -arch=native FILE.cu</translation>
    </message>
    <message>
        <source>There is no code to explain.</source>
        <translation>אין קוד להסביר.</translation>
    </message>
    <message>
        <source>Write a __global__ function, or begin from an example.</source>
        <translation>כתבו פונקציית __global__, או התחילו מדוגמה.</translation>
    </message>
    <message>
        <source>There is no kernel &quot;%1&quot;.</source>
        <translation>אין kernel בשם &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>בחרו אחת מהאפשרויות: %1.</translation>
    </message>
    <message>
        <source>There is no kernel in this code.</source>
        <translation>אין kernel בקוד הזה.</translation>
    </message>
    <message>
        <source>A kernel is a __global__ function. One that is a template has to be launched or instantiated.</source>
        <translation>kernel הוא פונקציית __global__. אם הוא תבנית, יש לשגר אותו או ליצור לו מופע.</translation>
    </message>
    <message>
        <source>The compiler took too long, and was stopped.</source>
        <translation>ההידור נמשך זמן רב מדי, ונעצר.</translation>
    </message>
    <message>
        <source>CUDA&apos;s tools refused the code:
%1</source>
        <translation>הכלים של CUDA דחו את הקוד:
%1</translation>
    </message>
    <message>
        <source>It is compiled by itself as C++17, with the headers that lie beside it.</source>
        <translation>הוא מהודר לבדו בתור C++17, עם קובצי הכותרת שלצידו.</translation>
    </message>
    <message>
        <source>%1 The model predicts %2× the speed.</source>
        <translation>%1 המודל מנבא מהירות גדולה פי %2.</translation>
    </message>
    <message>
        <source>Model of the reference card, %1</source>
        <translation>מודל של כרטיס הייחוס, %1</translation>
    </message>
    <message>
        <source>Model of your %1</source>
        <translation>מודל של ה-%1 שלכם</translation>
    </message>
    <message>
        <source>Recorded measurements</source>
        <translation>מדידות מוקלטות</translation>
    </message>
    <message>
        <source>Measured on that card</source>
        <translation>נמדד בכרטיס הזה</translation>
    </message>
    <message>
        <source>Recorded machine code</source>
        <translation>קוד מכונה מוקלט</translation>
    </message>
    <message>
        <source>A recording cannot run new code. There are runs of the examples.</source>
        <translation>הקלטה אינה יכולה להריץ קוד חדש. יש הרצות של הדוגמאות.</translation>
    </message>
    <message>
        <source>The worker was stopped.</source>
        <translation>תוכנית המדידה נעצרה.</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>מוקלט</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>נמדד</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>מודל</translation>
    </message>
    <message>
        <source>The model&apos;s peak</source>
        <translation>השיא במודל</translation>
    </message>
    <message>
        <source>The card, in the model</source>
        <translation>הכרטיס, במודל</translation>
    </message>
    <message>
        <source>This kernel, in the model</source>
        <translation>ה-kernel הזה, במודל</translation>
    </message>
    <message>
        <source>Predict a rate that is above zero, and that a GPU could have.</source>
        <translation>נבאו קצב שגדול מאפס, וש-GPU יכול להגיע אליו.</translation>
    </message>
    <message>
        <source>A dry run, without a GPU</source>
        <translation>הרצה יבשה, בלי GPU</translation>
    </message>
    <message>
        <source>Predicted for %1</source>
        <translation>ניבוי עבור %1</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>יובא מ-%1</translation>
    </message>
    <message>
        <source>A recording cannot run new code. There are runs of the examples, and profiles of the built-in chase and of its worked solution.</source>
        <translation>הקלטה אינה יכולה להריץ קוד חדש. יש הרצות של הדוגמאות, ופרופילים של ה-chase המובנה ושל הפתרון המלא שלו.</translation>
    </message>
    <message>
        <source>Your attempts</source>
        <translation>הניסיונות שלכם</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>יובא</translation>
    </message>
    <message>
        <source>Wrong result</source>
        <translation>תוצאה שגויה</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>הניבוי שלכם</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>ציון %1</translation>
    </message>
    <message>
        <source>Programs marked: %1.</source>
        <translation>תוכניות שנבדקו: %1.</translation>
    </message>
    <message>
        <source>Programs marked: %1. Still to be run: %2. Starting again goes on with those.</source>
        <translation>תוכניות שנבדקו: %1. נותרו להרצה: %2. הפעלה נוספת תמשיך מהן.</translation>
    </message>
    <message>
        <source>Choose a GPU, here or on another machine. Explaining needs only nvcc and nvdisasm.</source>
        <translation>בחרו GPU, כאן או במחשב אחר. להסבר נדרשים רק nvcc ו-nvdisasm.</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>a hand-in</source>
        <translation>הגשה</translation>
    </message>
    <message>
        <source>Ask the student to hand in again.</source>
        <translation>בקשו מהסטודנט להגיש שוב.</translation>
    </message>
    <message>
        <source>feedback</source>
        <translation>משוב</translation>
    </message>
    <message>
        <source>Choose the .%1 file from your instructor, or ask for it again.</source>
        <translation>בחרו את הקובץ עם הסיומת %1 שקיבלתם מהמרצה, או בקשו אותו שוב.</translation>
    </message>
    <message>
        <source>%1 would be over the limit of %2 MB.</source>
        <translation>הקובץ %1 יחרוג מהמגבלה של %2 MB.</translation>
    </message>
    <message>
        <source>it is over the limit of %1 entries.</source>
        <translation>הוא חורג מהמגבלה של %1 פריטים.</translation>
    </message>
    <message>
        <source>it is some other kind of file.</source>
        <translation>זה קובץ מסוג אחר.</translation>
    </message>
    <message>
        <source>it comes from a newer Latency Lab.</source>
        <translation>הוא נוצר בגרסה חדשה יותר של Latency Lab.</translation>
    </message>
    <message>
        <source>Update Latency Lab to open it.</source>
        <translation>עדכנו את Latency Lab כדי לפתוח אותו.</translation>
    </message>
    <message>
        <source>it is cut short.</source>
        <translation>הוא קטוע.</translation>
    </message>
    <message>
        <source>it is damaged at byte %1, or is some other kind of file.</source>
        <translation>הוא פגום בבית %1, או שזה קובץ מסוג אחר.</translation>
    </message>
    <message>
        <source>%1 cannot be read as %2: %3</source>
        <translation>לא ניתן לקרוא את %1 בתור %2: %3</translation>
    </message>
    <message>
        <source>is not text</source>
        <translation>אינו טקסט</translation>
    </message>
    <message>
        <source>is over the limit of %1 characters</source>
        <translation>חורג מהמגבלה של %1 תווים</translation>
    </message>
    <message>
        <source>is not an id</source>
        <translation>אינו מזהה</translation>
    </message>
    <message>
        <source>is not a time</source>
        <translation>אינו ערך זמן</translation>
    </message>
    <message>
        <source>a small whole number was expected.</source>
        <translation>נדרש מספר שלם קטן.</translation>
    </message>
    <message>
        <source>is not a list</source>
        <translation>אינו רשימה</translation>
    </message>
    <message>
        <source>Question %1 is worth 0 to %2 points.</source>
        <translation>הניקוד לשאלה %1 הוא בין 0 ל-%2.</translation>
    </message>
    <message>
        <source>Your instructor has %1 for you, and this profile has %2. The two differ in their questions, or in work that was not handed in.</source>
        <translation>אצל המרצה רשומות לכם %1, ובפרופיל הזה %2. השניים נבדלים בשאלות שלהם, או בעבודה שלא הוגשה.</translation>
    </message>
    <message>
        <source>%1 is feedback for %2, not for %3.</source>
        <translation>הקובץ %1 הוא משוב עבור %2, ולא עבור %3.</translation>
    </message>
    <message>
        <source>Choose the file that has your own id in its name.</source>
        <translation>בחרו את הקובץ שהמזהה שלכם מופיע בשמו.</translation>
    </message>
    <message>
        <source>Typed but never submitted, and so left out: %1.</source>
        <translation>הוקלדו אך לא נשלחו, ולכן לא נכללו: %1.</translation>
    </message>
    <message>
        <source>Your work is too much for one file, so it is in %1. Hand them all in.</source>
        <translation>העבודה שלכם גדולה מדי לקובץ אחד, ולכן היא נמצאת ב-%1. הגישו את כל הקבצים.</translation>
    </message>
    <message>
        <source>Runs that are too large to hand in whole, and go without their plots: %1.</source>
        <translation>הרצות שגדולות מדי להגשה בשלמותן, ומוגשות בלי התרשימים שלהן: %1.</translation>
    </message>
    <message>
        <source>%1 is from %2, but holds work that %3 has handed in.</source>
        <translation>הקובץ %1 הוא של %2, אבל יש בו עבודה שכבר הוגשה על ידי %3.</translation>
    </message>
    <message>
        <source>%1 contradicts work that is already in the class, so one of the two was edited.</source>
        <translation>הקובץ %1 סותר עבודה שכבר נמצאת בכיתה, כלומר אחד מהשניים נערך.</translation>
    </message>
    <message>
        <source>No new answers or runs</source>
        <translation>אין תשובות או הרצות חדשות</translation>
    </message>
    <message>
        <source>New answers: %1, new runs: %2</source>
        <translation>תשובות חדשות: %1, הרצות חדשות: %2</translation>
    </message>
    <message>
        <source>, new programs: %1</source>
        <translation>, תוכניות חדשות: %1</translation>
    </message>
    <message>
        <source>%1. Kept, but not in this course: %2</source>
        <translation>%1. נשמר, אבל אינו בקורס הזה: %2</translation>
    </message>
    <message>
        <source>%1. The student&apos;s copy of the course marked these differently, which feedback will tell them: %2</source>
        <translation>%1. בעותק הקורס של הסטודנט התשובות האלה נבדקו אחרת, והמשוב יציין זאת: %2</translation>
    </message>
    <message>
        <source>Check the id: the file is from &quot;%1&quot;, but the class has &quot;%2&quot;. %3</source>
        <translation>בדקו את המזהה: הקובץ הוא של &quot;%1&quot;, אבל בכיתה רשום &quot;%2&quot;. %3</translation>
    </message>
    <message>
        <source>%1. Not in the class before</source>
        <translation>%1. לא היה בכיתה קודם</translation>
    </message>
    <message>
        <source>&quot;sequence&quot; is not a whole number.</source>
        <translation>הערך של &quot;sequence&quot; אינו מספר שלם.</translation>
    </message>
    <message>
        <source>the id %1 is used twice.</source>
        <translation>המזהה %1 מופיע פעמיים.</translation>
    </message>
    <message>
        <source>it refers to &quot;%1&quot;, which it does not hold.</source>
        <translation>הוא מפנה אל &quot;%1&quot;, שלא נמצא בו.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>אי אפשר לקרוא את התיקייה %1.</translation>
    </message>
    <message>
        <source>Ask its owner for permission, and import again.</source>
        <translation>בקשו הרשאה מבעלי התיקייה, וייבאו שוב.</translation>
    </message>
    <message>
        <source>%1 is a link to a folder, and links are not followed.</source>
        <translation>%1 הוא קישור לתיקייה, וקישורים אינם נפתחים.</translation>
    </message>
    <message>
        <source>If it holds hand-ins, import it by name.</source>
        <translation>אם יש בה הגשות, ייבאו אותה לפי שמה.</translation>
    </message>
    <message>
        <source>There are no hand-ins in %1.</source>
        <translation>אין הגשות ב-%1.</translation>
    </message>
    <message>
        <source>Choose the folder that holds the .%1 files.</source>
        <translation>בחרו את התיקייה שבה נמצאים הקבצים עם הסיומת %1.</translation>
    </message>
    <message>
        <source>Its source is &quot;%1&quot;, not a GPU.</source>
        <translation>המקור של התוצאה הוא &quot;%1&quot;, ולא GPU.</translation>
    </message>
    <message>
        <source>Its time or its card is not a real one.</source>
        <translation>הזמן או הכרטיס של התוצאה אינם אמיתיים.</translation>
    </message>
    <message>
        <source>Nothing was imported. Download latency-lab-results.jsonl from the notebook again.</source>
        <translation>שום דבר לא יובא. הורידו שוב את latency-lab-results.jsonl מהמחברת.</translation>
    </message>
    <message>
        <source>%1 is the notebook, not the results that it writes.</source>
        <translation>הקובץ %1 הוא המחברת, ולא התוצאות שהיא כותבת.</translation>
    </message>
    <message>
        <source>%1 has more lines than the limit of %2.</source>
        <translation>הקובץ %1 חורג מהמגבלה של %2 שורות.</translation>
    </message>
    <message>
        <source>%1, line %2: </source>
        <translation>%1, שורה %2: </translation>
    </message>
    <message>
        <source>It is cut short or changed, or is no result at all.</source>
        <translation>השורה קטועה או ששונתה, או שאינה תוצאה כלל.</translation>
    </message>
    <message>
        <source>%1 holds no results. %2</source>
        <translation>בקובץ %1 אין תוצאות. %2</translation>
    </message>
    <message>
        <source>Run the notebook again, and read what its last cell prints.</source>
        <translation>הריצו שוב את המחברת, וקראו מה מדפיס התא האחרון שלה.</translation>
    </message>
    <message>
        <source>Runs imported: %1. They are in the history, and on their exercises&apos; plots.</source>
        <translation>הרצות שיובאו: %1. הן מופיעות בהיסטוריה ובתרשימים של התרגילים שלהן.</translation>
    </message>
    <message>
        <source>Imported before, and so left out: %1.</source>
        <translation>יובאו בעבר, ולכן הושמטו: %1.</translation>
    </message>
    <message>
        <source>Failed in the notebook: %1.</source>
        <translation>נכשלו במחברת: %1.</translation>
    </message>
    <message>
        <source>a run in it is far larger than any experiment&apos;s.</source>
        <translation>יש בו הרצה גדולה בהרבה מזו של כל ניסוי.</translation>
    </message>
    <message>
        <source>%1: This course has no such task, or has changed it. Save a new notebook.</source>
        <translation>%1: בקורס הזה אין משימה כזאת, או שהיא שונתה. שמרו מחברת חדשה.</translation>
    </message>
    <message>
        <source>Runs of your own code imported: %1. They are under Your code, and in the history.</source>
        <translation>הרצות של הקוד שלכם שיובאו: %1. הן נמצאות בלשונית הקוד שלכם ובהיסטוריה.</translation>
    </message>
    <message>
        <source>an assignment</source>
        <translation>מטלה</translation>
    </message>
    <message>
        <source>%1 is not due yet, so its marks and solutions were left out. Students: %2. To send them now, choose that assignment, on the command line with --assignment.</source>
        <translation>מועד ההגשה של %1 עוד לא הגיע, ולכן הציונים והפתרונות שלה לא נכללו. סטודנטים: %2. כדי לשלוח אותם עכשיו, בחרו במטלה הזאת, ובשורת הפקודה עם --assignment.</translation>
    </message>
    <message>
        <source>%1: %2. To see its marks, open the assignment, and then this file again.</source>
        <translation>%1: %2. כדי לראות את הציונים, פתחו את המטלה, ואחר כך שוב את הקובץ הזה.</translation>
    </message>
    <message>
        <source>%1 is held: files from %2 and from %3 claim the same work, so neither&apos;s are imported.</source>
        <translation>הקובץ %1 מעוכב: קבצים של %2 ושל %3 מכילים אותה עבודה, ולכן אף אחד מהם לא יובא.</translation>
    </message>
    <message>
        <source>Leave out the copy and import the other. If they are one person, give both files to one id.</source>
        <translation>השמיטו את העותק וייבאו את האחר. אם זה אותו אדם, שייכו את שני הקבצים למזהה אחד.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>הושמט</translation>
    </message>
    <message>
        <source>If they are one person, rename or merge them and import it again. If not, one copied the other&apos;s file: to take this one, undo the other&apos;s import.</source>
        <translation>אם זה אותו אדם, שנו את המזהה או מזגו אותם וייבאו שוב. אם לא, אחד העתיק את הקובץ של האחר: כדי לקבל את הקובץ הזה, בטלו את הייבוא של האחר.</translation>
    </message>
    <message>
        <source>Ask the student to hand in again. To take this file instead, undo the earlier import first.</source>
        <translation>בקשו מהסטודנט להגיש שוב. כדי לקבל את הקובץ הזה במקום הקודם, בטלו תחילה את הייבוא הקודם.</translation>
    </message>
    <message>
        <source>a marks file</source>
        <translation>קובץ ציונים</translation>
    </message>
    <message>
        <source>Ask the other marker to save their marks again.</source>
        <translation>בקשו מהבודק האחר לשמור שוב את הציונים.</translation>
    </message>
    <message>
        <source>A marks file holds at most %1 marks.</source>
        <translation>קובץ ציונים מכיל %1 ציונים לכל היותר.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 מאת %2</translation>
    </message>
    <message>
        <source>%1, question %2: %3</source>
        <translation>%1, שאלה %2: %3</translation>
    </message>
    <message>
        <source>New marks: %1. Here already: %2.</source>
        <translation>ציונים חדשים: %1. כבר נמצאים כאן: %2.</translation>
    </message>
    <message>
        <source>Marks that are kept until their answers are imported: %1.</source>
        <translation>ציונים שנשמרים עד שהתשובות שלהם ייובאו: %1.</translation>
    </message>
    <message>
        <source>Answers whose markers disagree: %1. They await marking, and until then the higher mark counts.</source>
        <translation>תשובות שהבודקים חלוקים עליהן: %1. הן ממתינות לבדיקה, ועד אז הציון הגבוה יותר נחשב.</translation>
    </message>
    <message>
        <source>%1 contradicts a mark that is here already, so one of the two was edited.</source>
        <translation>הקובץ %1 סותר ציון שכבר נמצא כאן, ולכן אחד מהשניים נערך.</translation>
    </message>
    <message>
        <source>The files have the solutions of %1, so answers to it that come from now on count only with an extension. Students: %2.</source>
        <translation>הקבצים מכילים את הפתרונות של %1, ולכן תשובות שיגיעו אליה מעכשיו ייחשבו רק עם הארכה. סטודנטים: %2.</translation>
    </message>
    <message>
        <source>%1. Late for %2</source>
        <translation>%1. באיחור עבור %2</translation>
    </message>
</context>
<context>
    <name>General</name>
    <message>
        <source>%1 has no recordings.</source>
        <translation>אין הקלטות של %1.</translation>
    </message>
    <message>
        <source>%1 was recorded with %2.</source>
        <translation>הניסוי %1 הוקלט עם %2.</translation>
    </message>
    <message>
        <source>There is no question &quot;%1&quot;.</source>
        <translation>אין שאלה &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>latency-lab questions lists them.</source>
        <translation>הפקודה latency-lab questions מציגה את רשימת השאלות.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>בחרו אחת מהאפשרויות: %1.</translation>
    </message>
    <message>
        <source>There is no program to write for &quot;%1&quot;.</source>
        <translation>אין תוכנית לכתוב עבור &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 has no example &quot;%2&quot;.</source>
        <translation>ל-%1 אין דוגמה בשם &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>What to run. Remove a line, or add one such as &quot;chase ilp=3&quot;.</source>
        <translation>מה להריץ. מחקו שורה, או הוסיפו שורה כגון &quot;chase ilp=3&quot;.</translation>
    </message>
    <message>
        <source>The sources</source>
        <translation>קובצי המקור</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>בנייה</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>הרצה</translation>
    </message>
    <message>
        <source>There is no language &quot;%1&quot;.</source>
        <translation>אין שפה &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>אי אפשר לקרוא את %1: %2.</translation>
    </message>
    <message>
        <source># Latency Lab on a Colab GPU

This notebook builds the experiments of exercises %1, and runs each of the lesson&apos;s settings.

1. Choose **Runtime &gt; Change runtime type &gt; T4 GPU**.
2. Choose **Runtime &gt; Run all**. Building takes a few minutes.
3. Your browser saves `latency-lab-results.jsonl`. If it does not, download it from the **Files** pane.
4. Type your predictions on the exercises&apos; **Measure** tabs. No figure is shown here, so as not to spoil them.
5. In Latency Lab, open **Settings** and choose **Import its results**.

The kernels&apos; sources are unpacked into `latency-lab/cuda/`. They are under the MIT licence, as is nlohmann/json, which comes with them.</source>
        <translation># Latency Lab על GPU של Colab

המחברת הזאת בונה את הניסויים של תרגילים %1, ומריצה כל אחת מההגדרות שבשיעור.

1. בחרו **Runtime &gt; Change runtime type &gt; T4 GPU**.
2. בחרו **Runtime &gt; Run all**. הבנייה נמשכת כמה דקות.
3. הדפדפן ישמור את `latency-lab-results.jsonl`. אם לא, הורידו את הקובץ מהחלונית **Files**.
4. הקלידו את הניבויים שלכם בלשוניות **מדידה** של התרגילים. שום מדד אינו מוצג כאן, כדי לא לקלקל את הניבוי.
5. ב-Latency Lab, פתחו את **הגדרות** ובחרו **ייבוא התוצאות שלה**.

קובצי המקור של ה-kernels נפרסים לתיקייה `latency-lab/cuda/`. הם מופצים ברישיון MIT, וכך גם nlohmann/json, שמצורפת אליהם.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Exercise %1, question %2</source>
        <translation>תרגיל %1, שאלה %2</translation>
    </message>
    <message>
        <source>It also runs your code for: %1.</source>
        <translation>היא מריצה גם את הקוד שלכם עבור: %1.</translation>
    </message>
    <message>
        <source>%1, question %2</source>
        <translation>%1, שאלה %2</translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message>
        <source>it has more cells than the header.</source>
        <translation>יש בה יותר תאים מאשר בשורת הכותרת.</translation>
    </message>
    <message>
        <source>Put quotation marks around a name that holds the separator.</source>
        <translation>הקיפו במירכאות שם שמכיל את התו המפריד.</translation>
    </message>
    <message>
        <source>a spreadsheet has rounded the id to %1.</source>
        <translation>תוכנת גיליונות עיגלה את המזהה ל-%1.</translation>
    </message>
    <message>
        <source>Use the original download, or format that column as text.</source>
        <translation>השתמשו בקובץ המקורי שהורדתם, או עצבו את העמודה כטקסט.</translation>
    </message>
    <message>
        <source>a quotation mark is not closed, so it runs into the next row.</source>
        <translation>יש מירכאות שלא נסגרו, ולכן היא גולשת לשורה הבאה.</translation>
    </message>
    <message>
        <source>an id, a name, a section or an address is over the limit of %1 characters.</source>
        <translation>מזהה, שם, קבוצה או כתובת חורגים מהמגבלה של %1 תווים.</translation>
    </message>
    <message>
        <source>%1 has no header row with a column of ids.</source>
        <translation>בקובץ %1 אין שורת כותרת עם עמודת מזהים.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>ודאו שזה הקובץ הנכון.</translation>
    </message>
    <message>
        <source>Choose the columns of ids and names, on the command line with --id-column and --name-column: %1.</source>
        <translation>בחרו את עמודות המזהים והשמות (בשורת הפקודה: עם --id-column ועם --name-column): %1.</translation>
    </message>
    <message>
        <source>Row %1 is not a student with an id, and was passed over: %2</source>
        <translation>שורה %1 אינה של סטודנט עם מזהה, ולכן לא נקלטה: %2</translation>
    </message>
    <message>
        <source>Row %1 of %2: %3</source>
        <translation>שורה %1 בקובץ %2: %3</translation>
    </message>
    <message>
        <source>Rows %1 and %2 of %3 give the id %4 to different people.</source>
        <translation>שורות %1 ו-%2 בקובץ %3 נותנות את המזהה %4 לאנשים שונים.</translation>
    </message>
    <message>
        <source>Correct one of the two, or choose another column for the id.</source>
        <translation>תקנו אחת מהשתיים, או בחרו עמודה אחרת למזהה.</translation>
    </message>
    <message>
        <source>Marks that were given before their question&apos;s points were raised: %1 (%2). They keep their old points, which are now a smaller share. Mark those answers again.</source>
        <translation>ציונים שניתנו לפני שהניקוד של השאלה הוגדל: %1 (%2). הם שומרים על הנקודות הישנות, שהן כעת חלק קטן יותר. בדקו שוב את התשובות האלה.</translation>
    </message>
    <message>
        <source>Choose one of these, on the command line with --column: %1.</source>
        <translation>בחרו עמודה (בשורת הפקודה: עם --column) מבין אלה: %1.</translation>
    </message>
    <message>
        <source>Make the assignment in %1, and download the grades again.</source>
        <translation>צרו את המטלה ב-%1, והורידו שוב את הציונים.</translation>
    </message>
    <message>
        <source>The column %1 is calculated by %2, or is not of points.</source>
        <translation>העמודה %1 מחושבת בידי %2, או שאינה עמודה של נקודות.</translation>
    </message>
    <message>
        <source>%1 has no column that takes points.</source>
        <translation>בקובץ %1 אין עמודה שאפשר להזין בה נקודות.</translation>
    </message>
    <message>
        <source>It is not clear which column of %1 to fill.</source>
        <translation>לא ברור איזו עמודה למלא בקובץ %1.</translation>
    </message>
    <message>
        <source>Several have that title. Give yours another.</source>
        <translation>לכמה עמודות יש הכותרת הזאת. תנו לשלכם כותרת אחרת.</translation>
    </message>
    <message>
        <source>Students with answers that await marking: %1. An unmarked answer counts as 0.</source>
        <translation>סטודנטים עם תשובות שממתינות לבדיקה: %1. תשובה שלא נבדקה נחשבת 0.</translation>
    </message>
    <message>
        <source>Students with work that does not count, as this course lacks its questions: %1 (%2). If those are from a course folder, choose it and write the file again.</source>
        <translation>סטודנטים שחלק מעבודתם אינו נספר, כי השאלות שלה אינן בקורס הזה: %1 (%2). אם הן מתיקיית קורס, בחרו אותה וכתבו את הקובץ שוב.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may not take points. Check that it does before you use this file.</source>
        <translation>ייתכן שבעמודה &quot;%1&quot; אי אפשר להזין נקודות. ודאו זאת לפני שתשתמשו בקובץ הזה.</translation>
    </message>
    <message>
        <source>The download does not say what the column is out of, so these are the course&apos;s own points. If its maximum is not %1, give the maximum and write the file again.</source>
        <translation>בקובץ שהורד לא מצוין הציון המרבי של העמודה, ולכן אלה הנקודות של הקורס עצמו. אם הציון המרבי אינו %1, ציינו אותו וצרו שוב את הקובץ.</translation>
    </message>
    <message>
        <source>%1 is a workbook, which can be read as a roster but not filled.</source>
        <translation>הקובץ %1 הוא חוברת עבודה, שאפשר לקרוא כרשימת כיתה אך לא למלא.</translation>
    </message>
    <message>
        <source>Download the grades as CSV or plain text, or save the workbook as &quot;CSV UTF-8&quot;.</source>
        <translation>הורידו את הציונים בתור CSV או טקסט פשוט, או שמרו את חוברת העבודה בתור &quot;CSV UTF-8&quot;.</translation>
    </message>
    <message>
        <source>Full marks must be above zero, and at most a million.</source>
        <translation>הציון המלא חייב להיות גדול מאפס, ולכל היותר מיליון.</translation>
    </message>
    <message>
        <source>Students with work but no row in the download: %1. Rename or merge any who handed in under another id.</source>
        <translation>סטודנטים שיש להם עבודה אבל אין להם שורה בקובץ שהורד: %1. למי שהגיש במזהה אחר, בצעו שינוי שם או מיזוג.</translation>
    </message>
    <message>
        <source>Grades in the download that this file replaces: %1.</source>
        <translation>ציונים בקובץ שהורד שהקובץ הזה מחליף: %1.</translation>
    </message>
    <message>
        <source>Excused in the download, and left so: %1.</source>
        <translation>סומנו כפטורים בקובץ שהורד, ונשארו כך: %1.</translation>
    </message>
    <message>
        <source>Grades held at full marks despite bonus points: %1.</source>
        <translation>ציונים שהוגבלו לציון המלא למרות נקודות בונוס: %1.</translation>
    </message>
    <message>
        <source>The download is over the limit of %1 formulas.</source>
        <translation>הקובץ שהורד חורג מהמגבלה של %1 נוסחאות.</translation>
    </message>
    <message>
        <source>Open it in a spreadsheet and save it as &quot;CSV UTF-8&quot;.</source>
        <translation>פתחו אותו בתוכנת גיליונות ושמרו אותו בתור &quot;CSV UTF-8&quot;.</translation>
    </message>
    <message>
        <source>Rows above the titles, which this file leaves out: %1.</source>
        <translation>שורות שמעל הכותרות, שאינן נכללות בקובץ הזה: %1.</translation>
    </message>
    <message>
        <source>Cells that got an apostrophe, so that no spreadsheet runs them as formulas: %1.</source>
        <translation>תאים שנוסף להם גרש, כדי ששום תוכנת גיליונות לא תריץ אותם כנוסחאות: %1.</translation>
    </message>
    <message>
        <source>Row %1 repeats row %2, and was passed over.</source>
        <translation>שורה %1 חוזרת על שורה %2, ולכן לא נקלטה.</translation>
    </message>
    <message>
        <source>takes in the profile %1</source>
        <translation>כולל כעת את הפרופיל %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 כעת: %2</translation>
    </message>
    <message>
        <source>%1 was %2</source>
        <translation>%1 לפני כן: %2</translation>
    </message>
    <message>
        <source>id</source>
        <translation>מזהה</translation>
    </message>
    <message>
        <source>name</source>
        <translation>שם</translation>
    </message>
    <message>
        <source>section</source>
        <translation>קבוצה</translation>
    </message>
    <message>
        <source>login</source>
        <translation>שם משתמש</translation>
    </message>
    <message>
        <source>email</source>
        <translation>דוא״ל</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>ללא שינוי</translation>
    </message>
    <message>
        <source>Updated: %1</source>
        <translation>עודכן: %1</translation>
    </message>
    <message>
        <source>%1 added, %2 updated, %3 unchanged</source>
        <translation>נוספו: %1, עודכנו: %2, ללא שינוי: %3</translation>
    </message>
    <message>
        <source>%1 has no column of names.</source>
        <translation>בקובץ %1 אין עמודת שמות.</translation>
    </message>
    <message>
        <source>Choose it, or choose none, on the command line with --name-column: %1.</source>
        <translation>בחרו אותה, או בחרו ללא עמודה (בשורת הפקודה: עם --name-column): %1.</translation>
    </message>
    <message>
        <source>%1 has a header, but no students under it.</source>
        <translation>בקובץ %1 יש שורת כותרת, אבל אין סטודנטים מתחתיה.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>חדש</translation>
    </message>
    <message>
        <source>%1 has no sheet &quot;%2&quot;.</source>
        <translation>בקובץ %1 אין גיליון &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Its sheets are: %1.</source>
        <translation>הגיליונות שבו הם: %1.</translation>
    </message>
    <message>
        <source>Only the sheet &quot;%1&quot; was read. The others are: %2.</source>
        <translation>נקרא רק הגיליון &quot;%1&quot;. האחרים הם: %2.</translation>
    </message>
    <message>
        <source>Row %1 is outside the class&apos;s table, and was passed over: %2</source>
        <translation>שורה %1 נמצאת מחוץ לטבלת הכיתה, ולכן לא נקלטה: %2</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;.</source>
        <translation>בקובץ %1 אין עמודה &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Its columns are: %1.</source>
        <translation>העמודות שבו הן: %1.</translation>
    </message>
    <message>
        <source>Column %1 may hold an id, a name or a section, and is not used.</source>
        <translation>ייתכן שבעמודה %1 יש מזהה, שם או קבוצה, והיא אינה בשימוש.</translation>
    </message>
    <message>
        <source>Only a workbook has sheets.</source>
        <translation>רק בחוברת עבודה יש גיליונות.</translation>
    </message>
    <message>
        <source>%1 has no row %2.</source>
        <translation>בקובץ %1 אין שורה %2.</translation>
    </message>
    <message>
        <source>Row %1 was taken for the titles: %2</source>
        <translation>שורה %1 נקלטה כשורת הכותרות: %2</translation>
    </message>
    <message>
        <source>This has the shape of Moodle&apos;s download, in a language whose titles are not known. Check the ids and names.</source>
        <translation>לקובץ יש מבנה של הורדה מ-Moodle, בשפה שהכותרות שלה אינן מוכרות. בדקו את המזהים ואת השמות.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MB.</source>
        <translation>הקובץ %1 נפרס ליותר מהמגבלה של %2 MB.</translation>
    </message>
    <message>
        <source>%1 is empty, damaged, or not an .xlsx or .ods workbook.</source>
        <translation>הקובץ %1 ריק, פגום, או שאינו חוברת עבודה מסוג .xlsx או .ods.</translation>
    </message>
    <message>
        <source>Check that it is the right file, or save a copy with only the class&apos;s rows and columns.</source>
        <translation>ודאו שזה הקובץ הנכון, או שמרו עותק שבו רק השורות והעמודות של הכיתה.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 columns.</source>
        <translation>הקובץ %1 חורג מהמגבלה של %2 עמודות.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 rows.</source>
        <translation>הקובץ %1 חורג מהמגבלה של %2 שורות.</translation>
    </message>
    <message>
        <source>Row %1 of %2 has a cell over the limit of %3 characters.</source>
        <translation>בשורה %1 בקובץ %2 יש תא שחורג מהמגבלה של %3 תווים.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 characters of text.</source>
        <translation>הקובץ %1 חורג מהמגבלה של %2 תווי טקסט.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 cells.</source>
        <translation>הקובץ %1 חורג מהמגבלה של %2 תאים.</translation>
    </message>
    <message>
        <source>%1 looks like UTF-16 without a byte-order mark.</source>
        <translation>הקובץ %1 נראה כמו UTF-16 בלי סימן סדר בתים.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text: it may be in an old code page, an old .xls workbook, or locked with a password.</source>
        <translation>הקובץ %1 אינו טקסט UTF-8: ייתכן שהוא בקידוד ישן, שהוא חוברת עבודה ישנה מסוג .xls, או שהוא נעול בסיסמה.</translation>
    </message>
    <message>
        <source>Row %1 of %2 opens a quotation mark that is never closed.</source>
        <translation>בשורה %1 בקובץ %2 נפתחות מירכאות שלא נסגרות.</translation>
    </message>
    <message>
        <source>%1 is a workbook&apos;s name, and grades are written as CSV.</source>
        <translation>%1 הוא שם של חוברת עבודה, והציונים נכתבים בתור CSV.</translation>
    </message>
    <message>
        <source>End the name in .csv. Every spreadsheet opens that.</source>
        <translation>סיימו את השם ב-.csv. כל תוכנת גיליונות פותחת קובץ כזה.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 sheets.</source>
        <translation>הקובץ %1 חורג מהמגבלה של %2 גיליונות.</translation>
    </message>
    <message>
        <source>Students whose markers disagree: %1. The higher mark counts until the answer is marked again.</source>
        <translation>סטודנטים שהבודקים חלוקים עליהם: %1. הציון הגבוה יותר נחשב עד שהתשובה תיבדק שוב.</translation>
    </message>
    <message>
        <source>Students who lose points by being late: %1.</source>
        <translation>סטודנטים שמאבדים נקודות על איחור: %1.</translation>
    </message>
    <message>
        <source>Students whose challenge points rest on their own word, as their code has not been run again: %1.</source>
        <translation>סטודנטים שנקודות האתגרים שלהם מבוססות על דיווחם, כי הקוד שלהם לא הורץ מחדש: %1.</translation>
    </message>
    <message>
        <source>No column is named after %1, and &quot;%2&quot; has grades already.</source>
        <translation>אין עמודה בשם %1, ובעמודה &quot;%2&quot; כבר יש ציונים.</translation>
    </message>
    <message>
        <source>If it is the right one, choose it, on the command line with --column.</source>
        <translation>אם זו העמודה הנכונה, בחרו בה, ובשורת הפקודה עם --column.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is out of %2. Students with a grade: %3. Students without work: %4.</source>
        <translation>העמודה &quot;%1&quot; היא בסולם של %2 נק׳. סטודנטים עם ציון: %3. סטודנטים ללא עבודה: %4.</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>This question was removed, or is from a course folder that is not in use here.</source>
        <translation>השאלה הזאת הוסרה, או שהיא מתיקיית קורס שאינה בשימוש כאן.</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>נכון</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>עדיין לא</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>לא ניתן לפענח</translation>
    </message>
    <message>
        <source>For your instructor to mark</source>
        <translation>לבדיקת המרצה</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Question %1 is about your own run of %2.</source>
        <translation>שאלה %1 עוסקת בהרצה שלכם של %2.</translation>
    </message>
    <message>
        <source>That is %1 characters; the limit is %2. Shorten it and submit again.</source>
        <translation>יש כאן %1 תווים, והמגבלה היא %2. קצרו ושלחו שוב.</translation>
    </message>
    <message>
        <source>Write your answer first.</source>
        <translation>כתבו קודם את התשובה.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>בחרו אחת מהאפשרויות: %1.</translation>
    </message>
    <message>
        <source>Or type &quot;none&quot;.</source>
        <translation>או הקלידו &quot;אין&quot;.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 עם %2</translation>
    </message>
    <message>
        <source>Model of %1</source>
        <translation>מודל של %1</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>יובא מ-%1</translation>
    </message>
    <message>
        <source>Measured on %1</source>
        <translation>נמדד על %1</translation>
    </message>
    <message>
        <source>Recorded on %1</source>
        <translation>הוקלט על %1</translation>
    </message>
    <message>
        <source>%1, not a measurement; calibrated %2</source>
        <translation>%1, לא מדידה; מועד הכיול: %2</translation>
    </message>
    <message>
        <source>%1, %2 MHz, CUDA %3 driver, %4</source>
        <translation>%1, %2 MHz, מנהל התקן של CUDA %3, %4</translation>
    </message>
    <message>
        <source>default</source>
        <translation>ברירת מחדל</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>כן</translation>
    </message>
    <message>
        <source>no</source>
        <translation>לא</translation>
    </message>
    <message>
        <source>none</source>
        <translation>אין</translation>
    </message>
    <message>
        <source>You predicted %1 and this run shows %2</source>
        <translation>הניבוי שלכם: %1. בהרצה הזאת: %2</translation>
    </message>
    <message>
        <source>You predicted %1 for one chain per cycle. That is %2 at this card&apos;s lower target of %3, where this run shows %4</source>
        <translation>ניבאתם %1 עבור שרשרת אחת למחזור. ביעד הנמוך יותר של הכרטיס הזה, %3, מדובר ב-%2, וההרצה הזאת מראה %4</translation>
    </message>
    <message>
        <source>within 10%</source>
        <translation>בטווח של 10%</translation>
    </message>
    <message>
        <source>%1× too high</source>
        <translation>גבוה מדי, פי %1</translation>
    </message>
    <message>
        <source>%1× too low</source>
        <translation>נמוך מדי, פי %1</translation>
    </message>
    <message>
        <source>%1, so you were %2.</source>
        <translation>%1. הניבוי היה %2.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 of %2 points</source>
        <translation>%1 מתוך %2 נקודות</translation>
    </message>
    <message>
        <source>%1 + %2 bonus</source>
        <translation>%1 + %2 בונוס</translation>
    </message>
    <message>
        <source>%1, with %2 more awaiting marking</source>
        <translation>%1, ועוד %2 שממתינות לבדיקה</translation>
    </message>
    <message>
        <source>A prediction must be above zero, and at most a billion.</source>
        <translation>ניבוי חייב להיות גדול מאפס, ולכל היותר מיליארד.</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>הניבוי שלכם</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>הקלידו מספר.</translation>
    </message>
    <message>
        <source>Type one number, or a sum such as 3 * (4 + 5), with its unit at the end.</source>
        <translation>הקלידו מספר אחד, או ביטוי כגון 3 * (4 + 5), ובסופו היחידה.</translation>
    </message>
    <message>
        <source>That number is too large.</source>
        <translation>המספר הזה גדול מדי.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong after this number.</source>
        <translation>ל-&quot;%1&quot; אין מקום אחרי המספר הזה.</translation>
    </message>
    <message>
        <source>This is asked in %1, not &quot;%2&quot;.</source>
        <translation>היחידה הנדרשת היא %1, ולא &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is not a unit that can be read here. Type just the number, in %1.</source>
        <translation>&quot;%2&quot; אינה יחידה שאפשר לקרוא כאן. הקלידו רק את המספר, ביחידות %1.</translation>
    </message>
    <message>
        <source>That is over %1 characters. Type just the number.</source>
        <translation>זה יותר מ-%1 תווים. הקלידו רק את המספר.</translation>
    </message>
    <message>
        <source>That looks like more than one number. Type just one.</source>
        <translation>זה נראה כמו יותר ממספר אחד. הקלידו רק אחד.</translation>
    </message>
    <message>
        <source>That looks like a range. Type one number. If it is a subtraction, put the larger number first and start with =.</source>
        <translation>זה נראה כמו טווח. הקלידו מספר אחד. אם זה חיסור, כתבו את המספר הגדול תחילה והתחילו בסימן =.</translation>
    </message>
    <message>
        <source>A bracket stands beside a number that it does not equal. Type one number, or put * between the two to multiply them.</source>
        <translation>יש סוגריים ליד מספר שאינו שווה להם. הקלידו מספר אחד, או כתבו * בין השניים כדי להכפיל אותם.</translation>
    </message>
    <message>
        <source>That may be a power of ten that lost its raised exponent. Type it as in 2.5e-6 or 2.5*10^6, or work the sum out.</source>
        <translation>ייתכן שזו חזקה של עשר שהמעריך שלה איבד את ההגבהה. הקלידו אותה כמו 2.5e-6 או 2.5*10^6, או חשבו את התוצאה.</translation>
    </message>
    <message>
        <source>That has no value. Check for a missing bracket or a division by zero.</source>
        <translation>לביטוי הזה אין ערך. בדקו אם חסר סוגר או שיש חלוקה באפס.</translation>
    </message>
    <message>
        <source>The practice for %1 cannot work out &quot;%2&quot;.</source>
        <translation>בתרגול של %1 אי אפשר לחשב את &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The practice for %1 takes too long to draw its numbers.</source>
        <translation>הגרלת המספרים לתרגול של %1 נמשכת זמן רב מדי.</translation>
    </message>
    <message>
        <source>Shorten the practice forms, or widen their ranges so that fewer draws are passed over.</source>
        <translation>קצרו את טופסי התרגול, או הרחיבו את הטווחים שלהם כך שפחות הגרלות ייפסלו.</translation>
    </message>
    <message>
        <source>The practice for %1 has no fresh numbers that tell its key from its slips.</source>
        <translation>בתרגול של %1 אין מספרים חדשים שמבדילים בין התשובה הנכונה לטעויות.</translation>
    </message>
    <message>
        <source>Widen the ranges in its practice.json.</source>
        <translation>הרחיבו את הטווחים בקובץ practice.json שלו.</translation>
    </message>
    <message>
        <source>The attempt must be from 1 to %1.</source>
        <translation>מספר הניסיון חייב להיות בין 1 ל-%1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a verdict.</source>
        <translation>&quot;%1&quot; אינה תוצאת בדיקה מוכרת.</translation>
    </message>
    <message>
        <source>Default settings</source>
        <translation>הגדרות ברירת המחדל</translation>
    </message>
    <message>
        <source>Only a number question can be practised, and %1 is not one.</source>
        <translation>אפשר לתרגל רק שאלה מספרית, ושאלה %1 אינה כזאת.</translation>
    </message>
    <message>
        <source>%1 (N=%2)</source>
        <translation>%1 (N=%2)</translation>
    </message>
    <message>
        <source>A challenge is marked by running your code: see latency-lab code list.</source>
        <translation>אתגר נבדק על ידי הרצת הקוד שלכם: ראו latency-lab code list.</translation>
    </message>
    <message>
        <source>You predicted none, but this curve does level off. The plot of throughput shows where.</source>
        <translation>ניבאתם שאין, אבל העקומה הזאת כן מתייצבת. תרשים ה-throughput מראה היכן.</translation>
    </message>
    <message>
        <source>You predicted %1, which is too high. The plot of throughput shows by how much.</source>
        <translation>ניבאתם %1, וזה גבוה מדי. תרשים ה-throughput מראה בכמה.</translation>
    </message>
    <message>
        <source>You predicted %1, which is too low. The plot of throughput shows by how much.</source>
        <translation>ניבאתם %1, וזה נמוך מדי. תרשים ה-throughput מראה בכמה.</translation>
    </message>
    <message>
        <source>You predicted %1, which is within 10%.</source>
        <translation>ניבאתם %1, וזה בטווח של 10%.</translation>
    </message>
</context>
<context>
    <name>ModelText</name>
    <message>
        <source>Calibration: %1</source>
        <translation>כיול: %1</translation>
    </message>
    <message>
        <source>%1% of the peak</source>
        <translation>%1% מהשיא</translation>
    </message>
    <message>
        <source>the peak</source>
        <translation>השיא</translation>
    </message>
    <message>
        <source>The model reaches %1 with %2 warps.</source>
        <translation>המודל משיג את %1 עם %2 warps.</translation>
    </message>
    <message>
        <source>The model does not reach %1 with %2 warps.</source>
        <translation>המודל אינו משיג את %1 עם %2 warps.</translation>
    </message>
    <message>
        <source>issuing</source>
        <translation>מנפיק</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>מוכן</translation>
    </message>
    <message>
        <source>waiting on memory</source>
        <translation>ממתין לזיכרון</translation>
    </message>
    <message>
        <source>waiting on arithmetic</source>
        <translation>ממתין לחישוב</translation>
    </message>
    <message>
        <source>The host sets the loop&apos;s pace: the GPU waits for each call.</source>
        <translation>ה-host מכתיב את קצב הלולאה: ה-GPU ממתין לכל קריאה.</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;.</source>
        <translation>אין תרחיש בשם &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>בחרו אחת מהאפשרויות: %1.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>מודל</translation>
    </message>
    <message>
        <source>Warp %1</source>
        <translation>warp %1</translation>
    </message>
    <message>
        <source>Over these %1 cycles, the warps spend %2% of their time %3.</source>
        <translation>במשך %1 המחזורים האלה, ה-warps נמצאים %2% מהזמן במצב &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>A load takes %1 cycles, and two loads differ by %2 cycles on average. At the knee, a load takes %3 cycles. The peak bandwidth is %4 GB/s. An FMA takes %5 cycles, and an SM issues %6 per cycle.</source>
        <translation>טעינה נמשכת %1 מחזורים, וההפרש בין שתי טעינות הוא %2 מחזורים בממוצע. בברך, טעינה נמשכת %3 מחזורים. רוחב הפס בשיא הוא %4 GB/s. פקודת FMA נמשכת %5 מחזורים, ו-SM מנפיק %6 כאלה למחזור.</translation>
    </message>
    <message>
        <source>thread chains per cycle</source>
        <translation>שרשראות thread למחזור</translation>
    </message>
    <message>
        <source>warp chains per cycle</source>
        <translation>שרשראות warp למחזור</translation>
    </message>
    <message>
        <source>%1 cycles × %2 per cycle</source>
        <translation>%1 מחזורים × %2 למחזור</translation>
    </message>
    <message>
        <source>Little&apos;s law gives %1 = %2 warps.</source>
        <translation>חוק Little נותן %1 = %2 warps.</translation>
    </message>
    <message>
        <source>This card&apos;s SM holds only %1 warps.</source>
        <translation>ה-SM של הכרטיס הזה מחזיק רק %1 warps.</translation>
    </message>
    <message>
        <source>At a warp count of %1, throughput is %2 per cycle, or %3% of the peak.</source>
        <translation>כשמספר ה-warps הוא %1, ה-throughput הוא %2 למחזור, כלומר %3% מהשיא.</translation>
    </message>
    <message>
        <source>warp %1 issues %2 (line %3)</source>
        <translation>warp %1 מנפיק %2 (שורה %3)</translation>
    </message>
    <message>
        <source>no warp issues</source>
        <translation>אף warp אינו מנפיק פקודה</translation>
    </message>
    <message>
        <source>The model differs from the measurement by %1% at the median point, and by %2% at the worst.</source>
        <translation>המודל סוטה מהמדידה ב-%1% בנקודה החציונית, וב-%2% בנקודה הגרועה ביותר.</translation>
    </message>
    <message>
        <source>In a loop, each kernel takes %1 µs, of which %2% is overhead.</source>
        <translation>בלולאה, כל kernel נמשך %1 µs, ומתוכן %2% הם overhead.</translation>
    </message>
    <message>
        <source>In a graph, it takes %1 µs, of which %2% is overhead.</source>
        <translation>ב-graph הוא נמשך %1 µs, ומתוכן %2% הם overhead.</translation>
    </message>
    <message>
        <source>The host runs ahead of the GPU, so the loop&apos;s calls are hidden. What is left is the GPU&apos;s own gap between kernels.</source>
        <translation>ה-host מקדים את ה-GPU, ולכן הקריאות שבלולאה מוסתרות. מה שנותר הוא המרווח של ה-GPU עצמו בין kernels.</translation>
    </message>
    <message>
        <source>%1, overhead falls below %2% once a kernel has %3 µs of work.</source>
        <translation>%1, ה-overhead יורד מתחת ל-%2% ברגע שיש ל-kernel עבודה של %3 µs.</translation>
    </message>
    <message>
        <source>%1, overhead stays above %2% for every kernel that was tried.</source>
        <translation>%1, ה-overhead נשאר מעל %2% בכל kernel שנבדק.</translation>
    </message>
    <message>
        <source>In a loop</source>
        <translation>בלולאה</translation>
    </message>
    <message>
        <source>In a graph</source>
        <translation>ב-graph</translation>
    </message>
    <message>
        <source>Warps per SM</source>
        <translation>Warps לכל SM</translation>
    </message>
    <message>
        <source>Work in flight ÷ latency</source>
        <translation>עבודה בטיסה ÷ latency</translation>
    </message>
    <message>
        <source>Peak memory bandwidth</source>
        <translation>שיא רוחב הפס של הזיכרון</translation>
    </message>
    <message>
        <source>Peak issue rate</source>
        <translation>שיא קצב ההנפקה</translation>
    </message>
    <message>
        <source>Cycles spent</source>
        <translation>מחזורים שנצרכו</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>There is no experiment &quot;%1&quot;.</source>
        <translation>אין ניסוי &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>בחרו אחת מהאפשרויות: %1.</translation>
    </message>
    <message>
        <source>%1 has no parameter &quot;%2&quot;.</source>
        <translation>ל-%1 אין פרמטר &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Its parameters are: %1.</source>
        <translation>הפרמטרים שלו: %1.</translation>
    </message>
    <message>
        <source>Choose %1.</source>
        <translation>בחרו %1.</translation>
    </message>
    <message>
        <source>Give a number from %1.</source>
        <translation>הזינו מספר בטווח %1.</translation>
    </message>
    <message>
        <source>Give a whole number from %1.</source>
        <translation>הזינו מספר שלם בטווח %1.</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>הערך של %1 אינו יכול להיות %2.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 עד %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 או %2</translation>
    </message>
    <message>
        <source>That cannot be used</source>
        <translation>אי אפשר להשתמש בזה</translation>
    </message>
    <message>
        <source>Correct it and try again.</source>
        <translation>תקנו ונסו שוב.</translation>
    </message>
    <message>
        <source>There is no run to mark this against</source>
        <translation>אין הרצה שאפשר לבדוק מולה את התשובה</translation>
    </message>
    <message>
        <source>Run the experiment, on a GPU or from its recording, then answer again.</source>
        <translation>הריצו את הניסוי, על GPU או מההקלטה שלו, ואז ענו שוב.</translation>
    </message>
    <message>
        <source>These settings were not recorded</source>
        <translation>ההגדרות האלה לא הוקלטו</translation>
    </message>
    <message>
        <source>Go back to recorded settings, or run on a GPU.</source>
        <translation>חזרו להגדרות שהוקלטו, או הריצו על GPU.</translation>
    </message>
    <message>
        <source>There is no display for the window</source>
        <translation>אין תצוגה לפתוח בה את החלון</translation>
    </message>
    <message>
        <source>Start it from a desktop or with ssh -X, or use a subcommand: see latency-lab --help.</source>
        <translation>הפעילו משולחן עבודה או עם ssh -X, או השתמשו בתת-פקודה: ראו latency-lab --help.</translation>
    </message>
    <message>
        <source>The GPU worker could not be started</source>
        <translation>לא ניתן להפעיל את תוכנית המדידה</translation>
    </message>
    <message>
        <source>The other machine cannot be reached</source>
        <translation>אין גישה למחשב האחר</translation>
    </message>
    <message>
        <source>Try ssh to that host in a terminal, and accept its key. It must then log in without a password, which ssh-copy-id arranges.</source>
        <translation>נסו להתחבר למחשב הזה ב-ssh ממסוף, ואשרו את המפתח שלו. לאחר מכן הכניסה חייבת להצליח בלי סיסמה, ואת זה מסדירים בעזרת ssh-copy-id.</translation>
    </message>
    <message>
        <source>Slurm did not run the job to its end</source>
        <translation>Slurm לא הריץ את המשימה עד סופה</translation>
    </message>
    <message>
        <source>Check the srun options against your cluster&apos;s manual: it may want a partition, an account or more time.</source>
        <translation>בדקו את אפשרויות srun מול המדריך של האשכול: ייתכן שנדרשים מחיצה (partition), חשבון או זמן נוסף.</translation>
    </message>
    <message>
        <source>No NVIDIA driver was found</source>
        <translation>לא נמצא מנהל התקן של NVIDIA</translation>
    </message>
    <message>
        <source>Install the NVIDIA driver, or choose a machine that has one in the settings.</source>
        <translation>התקינו את מנהל ההתקן של NVIDIA, או בחרו בהגדרות מחשב שהוא מותקן בו.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old</source>
        <translation>מנהל ההתקן של NVIDIA ישן מדי</translation>
    </message>
    <message>
        <source>Update the driver, or rebuild the worker with a CUDA toolkit no newer than nvidia-smi reports.</source>
        <translation>עדכנו את מנהל ההתקן, או בנו מחדש את תוכנית המדידה עם ערכת כלים של CUDA שאינה חדשה מהגרסה ש-nvidia-smi מציג.</translation>
    </message>
    <message>
        <source>No such GPU was found</source>
        <translation>לא נמצא GPU כזה</translation>
    </message>
    <message>
        <source>Check that nvidia-smi lists the card and that CUDA_VISIBLE_DEVICES does not hide it.</source>
        <translation>בדקו שהכרטיס מופיע ב-nvidia-smi, וש-CUDA_VISIBLE_DEVICES אינו מסתיר אותו.</translation>
    </message>
    <message>
        <source>The worker has no code for this GPU</source>
        <translation>בתוכנית המדידה אין קוד ל-GPU הזה</translation>
    </message>
    <message>
        <source>The GPU has too little free memory</source>
        <translation>אין ב-GPU מספיק זיכרון פנוי</translation>
    </message>
    <message>
        <source>Close programs that hold GPU memory (nvidia-smi lists them), or choose another GPU.</source>
        <translation>סגרו תוכניות שתופסות זיכרון ב-GPU (הן מופיעות ב-nvidia-smi), או בחרו GPU אחר.</translation>
    </message>
    <message>
        <source>The GPU is busy</source>
        <translation>ה-GPU עסוק</translation>
    </message>
    <message>
        <source>Wait for the other program to finish, or choose another GPU, and run again.</source>
        <translation>המתינו לסיום התוכנית האחרת, או בחרו GPU אחר, והריצו שוב.</translation>
    </message>
    <message>
        <source>The GPU is throttled</source>
        <translation>ה-GPU מואט</translation>
    </message>
    <message>
        <source>Let the card cool, plug a laptop in and leave power saving, then run again.</source>
        <translation>תנו לכרטיס להתקרר, חברו מחשב נייד לחשמל וצאו ממצב חיסכון באנרגיה, ואז הריצו שוב.</translation>
    </message>
    <message>
        <source>A CUDA call failed</source>
        <translation>קריאה ל-CUDA נכשלה</translation>
    </message>
    <message>
        <source>Run again: every run starts afresh. If it repeats, check the card with nvidia-smi.</source>
        <translation>הריצו שוב: כל הרצה מתחילה מחדש. אם זה חוזר, בדקו את הכרטיס בעזרת nvidia-smi.</translation>
    </message>
    <message>
        <source>A kernel computed the wrong result</source>
        <translation>אחד ה-kernels חישב תוצאה שגויה</translation>
    </message>
    <message>
        <source>Its timing cannot be trusted. Rebuild the worker; if it repeats, report it with your card&apos;s name.</source>
        <translation>אי אפשר לסמוך על מדידת הזמן שלו. בנו מחדש את תוכנית המדידה; אם זה חוזר, דווחו על כך וציינו את שם הכרטיס.</translation>
    </message>
    <message>
        <source>The GPU worker stopped unexpectedly</source>
        <translation>תוכנית המדידה נעצרה במפתיע</translation>
    </message>
    <message>
        <source>Run again. If it repeats, try the GPU command in a terminal to see all that it prints.</source>
        <translation>הריצו שוב. אם זה חוזר, נסו את פקודת ה-GPU במסוף כדי לראות את כל מה שהיא מדפיסה.</translation>
    </message>
    <message>
        <source>The GPU worker stopped answering</source>
        <translation>תוכנית המדידה הפסיקה להגיב</translation>
    </message>
    <message>
        <source>Check the card and the connection to it. For a slow machine, raise the GPU timeout.</source>
        <translation>בדקו את הכרטיס ואת החיבור אליו. אם המחשב איטי, הגדילו את הזמן הקצוב ל-GPU.</translation>
    </message>
    <message>
        <source>The GPU worker&apos;s output could not be read</source>
        <translation>לא ניתן לקרוא את הפלט של תוכנית המדידה</translation>
    </message>
    <message>
        <source>Check that the GPU command starts latency-lab-gpu and that nothing else prints to its output.</source>
        <translation>בדקו שפקודת ה-GPU מפעילה את latency-lab-gpu, וששום דבר אחר אינו מדפיס לפלט שלה.</translation>
    </message>
    <message>
        <source>The run was cancelled</source>
        <translation>ההרצה בוטלה</translation>
    </message>
    <message>
        <source>Nothing was stored. Run again when ready.</source>
        <translation>דבר לא נשמר. הריצו שוב כשתהיו מוכנים.</translation>
    </message>
    <message>
        <source>The window did not plot and store a run</source>
        <translation>החלון לא הצליח לשרטט הרצה ולשמור אותה</translation>
    </message>
    <message>
        <source>Try that experiment with latency-lab run.</source>
        <translation>נסו את הניסוי הזה עם latency-lab run.</translation>
    </message>
    <message>
        <source>Part of the CUDA toolkit was not found</source>
        <translation>חלק מערכת הכלים של CUDA לא נמצא</translation>
    </message>
    <message>
        <source>Nsight Compute was not found</source>
        <translation>Nsight Compute לא נמצא</translation>
    </message>
    <message>
        <source>Install it on the machine that has the GPU: it is part of the full CUDA toolkit.</source>
        <translation>התקינו אותו במחשב שבו נמצא ה-GPU: הוא חלק מערכת הכלים המלאה של CUDA.</translation>
    </message>
    <message>
        <source>Profiling is not allowed on this GPU</source>
        <translation>אין הרשאה לניתוח ביצועים ב-GPU הזה</translation>
    </message>
    <message>
        <source>An administrator can allow it: put &quot;options nvidia NVreg_RestrictProfilingToAdminUsers=0&quot; in a .conf file in /etc/modprobe.d, and restart.</source>
        <translation>מנהל המערכת יכול להתיר זאת: יש לכתוב &quot;options nvidia NVreg_RestrictProfilingToAdminUsers=0&quot; בקובץ .conf בתיקייה /etc/modprobe.d, ולהפעיל את המחשב מחדש.</translation>
    </message>
    <message>
        <source>Nsight Compute failed</source>
        <translation>Nsight Compute נכשל</translation>
    </message>
    <message>
        <source>Check that this ncu knows the card and its driver, and that no other profiler or DCGM is using it.</source>
        <translation>בדקו שה-ncu הזה מכיר את הכרטיס ואת מנהל ההתקן שלו, ושהכרטיס אינו בשימוש של כלי ניתוח ביצועים אחר או של DCGM.</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>הדיסק מלא</translation>
    </message>
    <message>
        <source>Free some space or quota, then try again.</source>
        <translation>פנו מקום בדיסק או במכסה, ונסו שוב.</translation>
    </message>
    <message>
        <source>The file is read-only</source>
        <translation>הקובץ הוא לקריאה בלבד</translation>
    </message>
    <message>
        <source>Make the file and its folder writable, or work on a copy with --db.</source>
        <translation>אפשרו כתיבה לקובץ ולתיקייה שלו, או עבדו על עותק בעזרת --db.</translation>
    </message>
    <message>
        <source>The file is damaged</source>
        <translation>הקובץ פגום</translation>
    </message>
    <message>
        <source>It was left as it is. Bring back a backup with latency-lab restore, or start a new file with --db.</source>
        <translation>הוא נשאר כפי שהיה. שחזרו גיבוי בעזרת latency-lab restore, או התחילו קובץ חדש בעזרת --db.</translation>
    </message>
    <message>
        <source>The file is not a Latency Lab database</source>
        <translation>הקובץ אינו מסד נתונים של Latency Lab</translation>
    </message>
    <message>
        <source>It was left as it is. Choose another file with --db.</source>
        <translation>הוא נשאר כפי שהיה. בחרו קובץ אחר בעזרת --db.</translation>
    </message>
    <message>
        <source>The file comes from a newer Latency Lab</source>
        <translation>הקובץ נוצר בגרסה חדשה יותר של Latency Lab</translation>
    </message>
    <message>
        <source>It was left as it is. Update Latency Lab to open it.</source>
        <translation>הוא נשאר כפי שהיה. עדכנו את Latency Lab כדי לפתוח אותו.</translation>
    </message>
    <message>
        <source>Another program is holding the file</source>
        <translation>תוכנית אחרת מחזיקה בקובץ</translation>
    </message>
    <message>
        <source>Close that program or wait for it, then try again.</source>
        <translation>סגרו את התוכנית ההיא או המתינו לה, ונסו שוב.</translation>
    </message>
    <message>
        <source>The file could not be written</source>
        <translation>לא ניתן לכתוב את הקובץ</translation>
    </message>
    <message>
        <source>Check that the file is yours, and that its folder exists, is writable and has room.</source>
        <translation>בדקו שהקובץ שלכם, ושהתיקייה שלו קיימת, מאפשרת כתיבה ויש בה מקום.</translation>
    </message>
    <message>
        <source>That is locked</source>
        <translation>הגישה נעולה</translation>
    </message>
    <message>
        <source>Try again. An instructor can clear a forgotten PIN from the class tools.</source>
        <translation>נסו שוב. מרצה יכול לאפס PIN שנשכח דרך כלי הכיתה.</translation>
    </message>
    <message>
        <source>%1 must be above zero (from 1e-12 to 1e15).</source>
        <translation>%1: הערך חייב להיות גדול מאפס (בטווח 1e-12 עד 1e15).</translation>
    </message>
    <message>
        <source>Give exactly two of latency, throughput and work in flight.</source>
        <translation>הזינו בדיוק שניים מבין latency, throughput ועבודה בטיסה.</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latency</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Throughput</translation>
    </message>
    <message>
        <source>Work in flight</source>
        <translation>עבודה בטיסה</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>השעון</translation>
    </message>
    <message>
        <source>The number of SMs</source>
        <translation>מספר יחידות ה-SM</translation>
    </message>
    <message>
        <source>The most warps an SM holds</source>
        <translation>מספר ה-warps המרבי ב-SM</translation>
    </message>
    <message>
        <source>ILP must be from 1 to 1024.</source>
        <translation>ה-ILP חייב להיות בין 1 ל-1024.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1: הערך חייב להיות בין %2 ל-%3, ולא %4.</translation>
    </message>
    <message>
        <source>The limits of compute capability &quot;%1&quot; are not known.</source>
        <translation>המגבלות של יכולת חישוב &quot;%1&quot; אינן ידועות.</translation>
    </message>
    <message>
        <source>The warps that an SM holds</source>
        <translation>מספר ה-warps ש-SM מחזיק</translation>
    </message>
    <message>
        <source>The calibration&apos;s %1 is missing, or is one that no GPU has.</source>
        <translation>הערך %1 חסר בכיול, או שהוא ערך שאין לאף GPU.</translation>
    </message>
    <message>
        <source>Calibrate again, while nothing else uses the card.</source>
        <translation>כיילו שוב, כששום דבר אחר אינו משתמש בכרטיס.</translation>
    </message>
    <message>
        <source>That is a run of %1, not of calibrate.</source>
        <translation>זו הרצה של %1, לא של calibrate.</translation>
    </message>
    <message>
        <source>Save one with: latency-lab run calibrate --json</source>
        <translation>שמרו הרצה כזאת בעזרת: latency-lab run calibrate --json</translation>
    </message>
    <message>
        <source>The model gains nothing from adjacent lines.</source>
        <translation>המודל אינו מרוויח דבר משורות סמוכות.</translation>
    </message>
    <message>
        <source>The model does not cover %1.</source>
        <translation>המודל אינו מכסה את %1.</translation>
    </message>
    <message>
        <source>It covers chase, ilp and volkov.</source>
        <translation>הוא מכסה את chase, את ilp ואת volkov.</translation>
    </message>
    <message>
        <source>The model is fitted to a recording of the reference card.</source>
        <translation>המודל מותאם להקלטה של כרטיס הייחוס.</translation>
    </message>
    <message>
        <source>The model is fitted to a calibration of this card.</source>
        <translation>המודל מותאם לכיול של הכרטיס הזה.</translation>
    </message>
    <message>
        <source>Write a line like: y = FMA x, 4 cycles</source>
        <translation>כתבו שורה כגון: y = FMA x, 4 cycles</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 1 to %2.</source>
        <translation>&quot;%1&quot; אינו מספר שלם בין 1 ל-%2.</translation>
    </message>
    <message>
        <source>Use LDG for a load, or FMA, FADD, FMUL, IADD, IMUL or IMAD.</source>
        <translation>השתמשו ב-LDG לטעינה, או ב-FMA, FADD, FMUL, IADD, IMUL או IMAD.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name.</source>
        <translation>&quot;%1&quot; אינו יכול לשמש שם.</translation>
    </message>
    <message>
        <source>The instruction is missing.</source>
        <translation>חסרה הפקודה.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one number too many.</source>
        <translation>&quot;%1&quot; הוא מספר אחד יותר מדי.</translation>
    </message>
    <message>
        <source>There is a second instruction.</source>
        <translation>יש בשורה פקודה שנייה.</translation>
    </message>
    <message>
        <source>Give each one a line of its own.</source>
        <translation>כתבו כל פקודה בשורה משלה.</translation>
    </message>
    <message>
        <source>A number here needs &quot;cycles&quot; or &quot;times&quot; after it.</source>
        <translation>אחרי מספר במקום הזה צריך לבוא &quot;cycles&quot; או &quot;times&quot;.</translation>
    </message>
    <message>
        <source>Leave out operands that are constants.</source>
        <translation>השמיטו אופרנדים שהם קבועים.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>שורה %1: %2</translation>
    </message>
    <message>
        <source>The chain is longer than %1 bytes.</source>
        <translation>השרשרת ארוכה מ-%1 בתים.</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>קצרו אותה.</translation>
    </message>
    <message>
        <source>The chain has no instruction.</source>
        <translation>אין בשרשרת אף פקודה.</translation>
    </message>
    <message>
        <source>No line gives &quot;%1&quot; a value.</source>
        <translation>אף שורה אינה נותנת ערך ל-&quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Name only the results of other lines, and leave out fixed addresses. %1</source>
        <translation>ציינו רק תוצאות של שורות אחרות, והשמיטו כתובות קבועות. %1</translation>
    </message>
    <message>
        <source>The chain has more than %1 instructions.</source>
        <translation>יש בשרשרת יותר מ-%1 פקודות.</translation>
    </message>
    <message>
        <source>Shorten it. A scattered load counts as 32.</source>
        <translation>קצרו אותה. טעינה מפוזרת נספרת כ-32.</translation>
    </message>
    <message>
        <source>There is no workload &quot;%1&quot;.</source>
        <translation>אין עומס עבודה בשם &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A workload needs at least two transactions and two accounts.</source>
        <translation>לעומס עבודה דרושים לפחות שתי טרנזקציות ושני חשבונות.</translation>
    </message>
    <message>
        <source>Give 2 or more, or 0 for the paper&apos;s size.</source>
        <translation>הזינו 2 או יותר, או 0 לגודל שבמאמר.</translation>
    </message>
    <message>
        <source>It printed: %1</source>
        <translation>תוכנית המדידה הדפיסה: %1</translation>
    </message>
    <message>
        <source>The action must be build, run or profile.</source>
        <translation>הפעולה חייבת להיות build, או run, או profile.</translation>
    </message>
    <message>
        <source>Nsight Compute</source>
        <translation>Nsight Compute</translation>
    </message>
    <message>
        <source>Each point is one launch under Nsight Compute, with the caches emptied first. Stalls are averaged over all instructions, not only the loads.</source>
        <translation>כל נקודה היא launch אחד תחת Nsight Compute, אחרי ריקון המטמונים. ה-stalls הם ממוצע על כל הפקודות, ולא רק על הטעינות.</translation>
    </message>
    <message>
        <source>Achieved occupancy against warps</source>
        <translation>ה-occupancy שהושג לפי מספר ה-warps</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Occupancy</translation>
    </message>
    <message>
        <source>Achieved</source>
        <translation>הושגה</translation>
    </message>
    <message>
        <source>Warps launched</source>
        <translation>warps ששוגרו</translation>
    </message>
    <message>
        <source>Why warps wait</source>
        <translation>מדוע warps ממתינים</translation>
    </message>
    <message>
        <source>Long scoreboard: a load</source>
        <translation>Long scoreboard: טעינה</translation>
    </message>
    <message>
        <source>LG throttle: the load queue is full</source>
        <translation>LG throttle: תור הטעינות מלא</translation>
    </message>
    <message>
        <source>Short scoreboard: shared memory</source>
        <translation>Short scoreboard: גישה ל-shared memory</translation>
    </message>
    <message>
        <source>Wait: arithmetic</source>
        <translation>Wait: חישוב</translation>
    </message>
    <message>
        <source>Not selected: another warp&apos;s turn</source>
        <translation>Not selected: תורו של warp אחר</translation>
    </message>
    <message>
        <source>Largest launch</source>
        <translation>ה-launch הגדול ביותר</translation>
    </message>
    <message>
        <source>Achieved occupancy there</source>
        <translation>ה-occupancy שהושג בו</translation>
    </message>
    <message>
        <source>Time spent waiting for loads there</source>
        <translation>זמן ההמתנה לטעינות בו</translation>
    </message>
    <message>
        <source>Another program took %1% of the GPU&apos;s time, so these times may be too long.</source>
        <translation>תוכנית אחרת תפסה %1% מזמן ה-GPU, ולכן ייתכן שהזמנים האלה ארוכים מדי.</translation>
    </message>
    <message>
        <source>It ran at %1 of %2 MHz, so these figures may be below its best.</source>
        <translation>ה-GPU רץ בתדר %1 מתוך %2 MHz, ולכן ייתכן שהמדדים האלה אינם מיטב יכולתו.</translation>
    </message>
    <message>
        <source>%1 has no series &quot;%2&quot;.</source>
        <translation>ל-%1 אין סדרה &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The result is for another experiment than %1.</source>
        <translation>התוצאה שייכת לניסוי אחר, לא ל-%1.</translation>
    </message>
    <message>
        <source>The result is not for %1=%2.</source>
        <translation>התוצאה אינה עבור %1=%2.</translation>
    </message>
    <message>
        <source>The result lacks %1.</source>
        <translation>בתוצאה חסר %1.</translation>
    </message>
    <message>
        <source>The result has no points for %1.</source>
        <translation>בתוצאה אין נקודות עבור %1.</translation>
    </message>
    <message>
        <source>No plateau: throughput nears its ceiling only as the warps run out. More ILP gets there sooner.</source>
        <translation>אין התייצבות: ה-throughput מתקרב לתקרה שלו רק כשה-warps אוזלים. עם ILP גבוה יותר מגיעים אליה מוקדם יותר.</translation>
    </message>
    <message>
        <source>No plateau: the SMs are full and throughput is still rising. More ILP puts more loads in flight.</source>
        <translation>אין התייצבות: ה-SMs מלאים וה-throughput עדיין עולה. עם ILP גבוה יותר יש יותר טעינות בטיסה.</translation>
    </message>
    <message>
        <source>No plateau: one block cannot fill a memory system that is built for every SM. Little&apos;s law gives the warps that one SM would need to use all of that bandwidth alone. Go on to the whole GPU.</source>
        <translation>אין התייצבות: block אחד אינו יכול למלא מערכת זיכרון שנבנתה לכל ה-SMs יחד. חוק Little נותן את מספר ה-warps ש-SM אחד היה צריך כדי לנצל לבדו את כל רוחב הפס הזה. עברו ל-GPU כולו.</translation>
    </message>
    <message>
        <source>Copying, to find the memory&apos;s bandwidth</source>
        <translation>העתקה, למציאת רוחב הפס של הזיכרון</translation>
    </message>
    <message>
        <source>One chain a cycle is too near this card&apos;s limit, or past it. The target is 75% of the slower kernel&apos;s best.</source>
        <translation>שרשרת אחת למחזור היא קצב קרוב מדי לגבול של הכרטיס הזה, או מעבר לו. היעד הוא 75% מהשיא של ה-kernel האיטי יותר.</translation>
    </message>
    <message>
        <source>two dependent loads</source>
        <translation>שתי טעינות תלויות</translation>
    </message>
    <message>
        <source>two independent loads</source>
        <translation>שתי טעינות בלתי תלויות</translation>
    </message>
    <message>
        <source>Dependent FMAs</source>
        <translation>פקודות FMA תלויות</translation>
    </message>
    <message>
        <source>dependent FMAs</source>
        <translation>פקודות FMA תלויות</translation>
    </message>
    <message>
        <source>Dependent loads</source>
        <translation>טעינות תלויות</translation>
    </message>
    <message>
        <source>dependent loads</source>
        <translation>טעינות תלויות</translation>
    </message>
    <message>
        <source>a load and %1 FMAs</source>
        <translation>טעינה ו-%1 פקודות FMA</translation>
    </message>
    <message>
        <source>launching the timed chase</source>
        <translation>שיגור ה-chase הנמדד</translation>
    </message>
    <message>
        <source>Single loads</source>
        <translation>טעינות בודדות</translation>
    </message>
    <message>
        <source>Loads from many warps</source>
        <translation>טעינות מ-warps רבים</translation>
    </message>
    <message>
        <source>replaying a graph</source>
        <translation>ביצוע replay של graph</translation>
    </message>
    <message>
        <source>running a graph</source>
        <translation>הרצת graph</translation>
    </message>
    <message>
        <source>Graph of %1 launches</source>
        <translation>Graph של %1 launches</translation>
    </message>
    <message>
        <source>Longer kernels</source>
        <translation>Kernels ארוכים יותר</translation>
    </message>
    <message>
        <source>Buffer of %1 KiB</source>
        <translation>חוצץ של %1 KiB</translation>
    </message>
    <message>
        <source>launching the chase</source>
        <translation>שיגור ה-chase</translation>
    </message>
    <message>
        <source>The chase ended in the wrong place.</source>
        <translation>ה-chase הסתיים במקום הלא נכון.</translation>
    </message>
    <message>
        <source>launching a kernel</source>
        <translation>שיגור kernel</translation>
    </message>
    <message>
        <source>warming up</source>
        <translation>החימום</translation>
    </message>
    <message>
        <source>starting a timer</source>
        <translation>הפעלת קוצב זמן</translation>
    </message>
    <message>
        <source>marking the time</source>
        <translation>סימון הזמן</translation>
    </message>
    <message>
        <source>running kernels</source>
        <translation>הרצת kernels</translation>
    </message>
    <message>
        <source>emptying the queue</source>
        <translation>ריקון התור</translation>
    </message>
    <message>
        <source>waiting for a kernel</source>
        <translation>המתנה ל-kernel</translation>
    </message>
    <message>
        <source>Launching into a created stream</source>
        <translation>שיגור ל-stream שנוצר</translation>
    </message>
    <message>
        <source>Launching into the default stream</source>
        <translation>שיגור ל-default stream</translation>
    </message>
    <message>
        <source>Timing the host&apos;s call</source>
        <translation>מדידת הקריאה של ה-host</translation>
    </message>
    <message>
        <source>Waiting after every launch</source>
        <translation>המתנה אחרי כל launch</translation>
    </message>
    <message>
        <source>asking for the occupancy</source>
        <translation>בירור ה-occupancy</translation>
    </message>
    <message>
        <source>An SM cannot hold %1 of its warps.</source>
        <translation>אין ב-SM מקום ל-%1 warps של ה-kernel הזה.</translation>
    </message>
    <message>
        <source>launching the FMAs</source>
        <translation>שיגור פקודות ה-FMA</translation>
    </message>
    <message>
        <source>A thread did not do all its FMAs.</source>
        <translation>אחד ה-threads לא ביצע את כל פקודות ה-FMA שלו.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not &quot;%1&quot;.</source>
        <translation>האפשרות --set מקבלת KEY=VALUE, ולא &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Running with a witness</source>
        <translation>הרצה בנוכחות עד</translation>
    </message>
    <message>
        <source>The run ended with a commit that was not durable.</source>
        <translation>ההרצה הסתיימה עם אישור (commit) שלא היה עמיד.</translation>
    </message>
    <message>
        <source>Cut %1 of %2</source>
        <translation>הפסקה %1 מתוך %2</translation>
    </message>
    <message>
        <source>Every mode at %1 GB/s</source>
        <translation>כל המצבים ב-%1 GB/s</translation>
    </message>
    <message>
        <source>There is no crossover: helpers still pay at %1 GB/s.</source>
        <translation>אין נקודת חיתוך: העוזרים עדיין משתלמים ב-%1 GB/s.</translation>
    </message>
    <message>
        <source>Off, on and adaptive on %1</source>
        <translation>בלי עוזרים, איתם ובמצב adaptive, בעומס %1</translation>
    </message>
    <message>
        <source>a file in host memory as NVRAM</source>
        <translation>קובץ בזיכרון ה-host בתור NVRAM</translation>
    </message>
    <message>
        <source>Another worker is transferring money</source>
        <translation>תוכנית מדידה אחרת מעבירה כסף</translation>
    </message>
    <message>
        <source>A new process is recovering</source>
        <translation>תהליך חדש מבצע שחזור</translation>
    </message>
    <message>
        <source>The other worker ended before it could be killed.</source>
        <translation>תוכנית המדידה האחרת הסתיימה לפני שהיה אפשר להרוג אותה.</translation>
    </message>
    <message>
        <source>The kernel finished before the signal stopped it, so nothing was cut.</source>
        <translation>ה-kernel הסתיים לפני שהאות עצר אותו, ולכן דבר לא נקטע.</translation>
    </message>
    <message>
        <source>Use more transactions or fewer blocks, so that the rings cannot hold the whole run.</source>
        <translation>השתמשו ביותר טרנזקציות או בפחות blocks, כדי שהטבעות לא יוכלו להכיל את ההרצה כולה.</translation>
    </message>
    <message>
        <source>The file holds less than was seen in it before the kill.</source>
        <translation>הקובץ מכיל פחות ממה שנראה בו לפני הריגת התהליך.</translation>
    </message>
    <message>
        <source>Calibrating the medium</source>
        <translation>כיול המדיום</translation>
    </message>
    <message>
        <source>Without persistence</source>
        <translation>ללא התמדה</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>מצב %1</translation>
    </message>
    <message>
        <source>A ring of %1 entries</source>
        <translation>טבעת של %1 ערכים</translation>
    </message>
    <message>
        <source>The curve levels off below the cap: the workers make records no faster than this.</source>
        <translation>העקומה מתיישרת מתחת לתקרה: ה-warps העובדים אינם מייצרים רשומות מהר מזה.</translation>
    </message>
    <message>
        <source>in the write test</source>
        <translation>בבדיקת הכתיבה</translation>
    </message>
    <message>
        <source>At the cut, %1 transactions had committed and %2 were durable. Recovery kept %3 by the prefix rule, and %4 by the complete rule.</source>
        <translation>ברגע ההפסקה, מספר הטרנזקציות שאושרו היה %1, ומספר העמידות %2. השחזור שמר %3 לפי הכלל prefix, ו-%4 לפי הכלל complete.</translation>
    </message>
    <message>
        <source>finding the log&apos;s file from the GPU</source>
        <translation>איתור קובץ היומן מה-GPU</translation>
    </message>
    <message>
        <source>pinning the log&apos;s file</source>
        <translation>נעילת קובץ היומן בזיכרון</translation>
    </message>
    <message>
        <source>The log&apos;s file failed while %1: %2.</source>
        <translation>אירעה תקלה בקובץ היומן בזמן %1: %2.</translation>
    </message>
    <message>
        <source>Make room in /dev/shm, or use fewer transactions.</source>
        <translation>פנו מקום בתיקייה /dev/shm, או השתמשו בפחות טרנזקציות.</translation>
    </message>
    <message>
        <source>creating it</source>
        <translation>יצירתו</translation>
    </message>
    <message>
        <source>making room for it</source>
        <translation>הקצאת מקום עבורו</translation>
    </message>
    <message>
        <source>Standard input is not a whole log file.</source>
        <translation>הקלט הסטנדרטי אינו קובץ יומן שלם.</translation>
    </message>
    <message>
        <source>Use `run kill`, which makes one.</source>
        <translation>השתמשו בפקודה `run kill`, שיוצרת קובץ כזה.</translation>
    </message>
    <message>
        <source>mapping it</source>
        <translation>מיפויו לזיכרון</translation>
    </message>
    <message>
        <source>pinning host memory</source>
        <translation>נעילת זיכרון ב-host</translation>
    </message>
    <message>
        <source>clearing the log</source>
        <translation>ניקוי היומן</translation>
    </message>
    <message>
        <source>fetching the log</source>
        <translation>אחזור היומן</translation>
    </message>
    <message>
        <source>resetting the workload</source>
        <translation>איפוס עומס העבודה</translation>
    </message>
    <message>
        <source>after %1 of %2 commits in mode %3</source>
        <translation>אחרי %1 מתוך %2 אישורים במצב %3</translation>
    </message>
    <message>
        <source>A run in mode %1 left wrong data or a wrong log.</source>
        <translation>הרצה במצב %1 השאירה נתונים שגויים או יומן שגוי.</translation>
    </message>
    <message>
        <source>The host&apos;s bandwidth, latency and write unit are its own; those settings were not used.</source>
        <translation>ל-host יש רוחב פס, latency ויחידת כתיבה משלו; ההגדרות האלה לא היו בשימוש.</translation>
    </message>
    <message>
        <source>The write test reaches only  %1% of the named bandwidth: too few writes are in flight.</source>
        <translation>בדיקת הכתיבה מגיעה רק ל-%1% מרוחב הפס שצוין: יש מעט מדי כתיבות בטיסה.</translation>
    </message>
    <message>
        <source>emulated NVRAM (capped)</source>
        <translation>NVRAM מדומה (capped)</translation>
    </message>
    <message>
        <source>emulated NVRAM (delay)</source>
        <translation>NVRAM מדומה (delay)</translation>
    </message>
    <message>
        <source>host memory as NVRAM</source>
        <translation>זיכרון ה-host בתור NVRAM</translation>
    </message>
    <message>
        <source>This card has %1 SMs, so it ran that many blocks.</source>
        <translation>בכרטיס הזה יש %1 SMs, ולכן זה מספר ה-blocks שהורצו.</translation>
    </message>
    <message>
        <source>With %1 accounts it ran %2 transactions. Set their number to compare times.</source>
        <translation>עם %1 חשבונות הורצו %2 טרנזקציות. קבעו את מספר הטרנזקציות כדי להשוות זמנים.</translation>
    </message>
    <message>
        <source>asking which GPU is in use</source>
        <translation>הבירור איזה GPU בשימוש</translation>
    </message>
    <message>
        <source>asking whether the GPU drives a display</source>
        <translation>הבירור אם ה-GPU מפעיל תצוגה</translation>
    </message>
    <message>
        <source>With these settings one run takes more than the limit of %1 s, and was stopped %2.</source>
        <translation>בהגדרות האלה הרצה אחת נמשכת יותר מהמגבלה של %1 s, והיא נעצרה %2.</translation>
    </message>
    <message>
        <source>Use fewer transactions, more accounts, a larger ring or a faster medium.</source>
        <translation>השתמשו בפחות טרנזקציות, ביותר חשבונות, בטבעת גדולה יותר או במדיום מהיר יותר.</translation>
    </message>
    <message>
        <source>starting the clock</source>
        <translation>הפעלת השעון</translation>
    </message>
    <message>
        <source>launching the transactions</source>
        <translation>שיגור הטרנזקציות</translation>
    </message>
    <message>
        <source>launching the write test</source>
        <translation>שיגור בדיקת הכתיבה</translation>
    </message>
    <message>
        <source>launching the fill</source>
        <translation>שיגור המילוי</translation>
    </message>
    <message>
        <source>The request cannot be read: %1</source>
        <translation>אי אפשר לקרוא את הבקשה: %1</translation>
    </message>
    <message>
        <source>Give it as one line of JSON on standard input.</source>
        <translation>מסרו אותה כשורה אחת של JSON בקלט הסטנדרטי.</translation>
    </message>
    <message>
        <source>A program has at most 64 KiB, and from 1 to 600 seconds to run.</source>
        <translation>גודל תוכנית הוא לכל היותר 64 KiB, והזמן המוקצב לריצתה הוא בין 1 ל-600 שניות.</translation>
    </message>
    <message>
        <source>There is no ncu on the PATH or in /usr/local/cuda/bin.</source>
        <translation>אין ncu ב-PATH או בתיקייה /usr/local/cuda/bin.</translation>
    </message>
    <message>
        <source>A build needs a compute capability, such as 9.0.</source>
        <translation>לבנייה דרושה יכולת חישוב, כגון 9.0.</translation>
    </message>
    <message>
        <source>Compiling for sm_%1</source>
        <translation>הידור עבור sm_%1</translation>
    </message>
    <message>
        <source>Disassembling</source>
        <translation>פירוק לשפת סף</translation>
    </message>
    <message>
        <source>Running your program</source>
        <translation>הרצת התוכנית שלכם</translation>
    </message>
    <message>
        <source>Profiling each launch</source>
        <translation>ניתוח הביצועים של כל launch</translation>
    </message>
    <message>
        <source>ncu was stopped after %1 s.</source>
        <translation>ncu נעצר אחרי %1 s.</translation>
    </message>
    <message>
        <source>Launch the kernel fewer times.</source>
        <translation>שגרו את ה-kernel פחות פעמים.</translation>
    </message>
    <message>
        <source>ncu saw no kernel launched in more than one size.</source>
        <translation>הכלי ncu לא ראה אף kernel ששוגר ביותר מגודל אחד.</translation>
    </message>
    <message>
        <source>Finish the program, so that a run plots its points, and then profile it.</source>
        <translation>השלימו את התוכנית, כך שהרצה תשרטט את הנקודות שלה, ואז נתחו את ביצועיה.</translation>
    </message>
    <message>
        <source>ncu said ERR_NVGPUCTRPERM: the driver lets only administrators read the GPU&apos;s performance counters.</source>
        <translation>ncu דיווח ERR_NVGPUCTRPERM: מנהל ההתקן מתיר רק למנהלי מערכת לקרוא את מוני הביצועים של ה-GPU.</translation>
    </message>
    <message>
        <source>ncu said: %1</source>
        <translation>ncu דיווח: %1</translation>
    </message>
    <message>
        <source>%1 could not be made: %2.</source>
        <translation>לא ניתן ליצור את %1: %2.</translation>
    </message>
    <message>
        <source>Set TMPDIR to a writable folder on the GPU&apos;s machine.</source>
        <translation>הגדירו את TMPDIR לתיקייה שאפשר לכתוב בה במחשב של ה-GPU.</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>לא ניתן לכתוב את %1.</translation>
    </message>
    <message>
        <source>Waking the GPU</source>
        <translation>הוצאת ה-GPU משינה</translation>
    </message>
    <message>
        <source>beginning a capture</source>
        <translation>התחלת לכידה</translation>
    </message>
    <message>
        <source>ending a capture</source>
        <translation>סיום לכידה</translation>
    </message>
    <message>
        <source>instantiating a graph</source>
        <translation>יצירת מופע של graph</translation>
    </message>
    <message>
        <source>This measurement needs a buffer of %1 on this card to stay out of the cache, and has %2.</source>
        <translation>בכרטיס הזה המדידה זקוקה לחוצץ של %1 כדי להישאר מחוץ למטמון, ויש לה %2.</translation>
    </message>
    <message>
        <source>Raise buffer_mib.</source>
        <translation>הגדילו את buffer_mib.</translation>
    </message>
    <message>
        <source>asking for the free memory</source>
        <translation>בירור כמות הזיכרון הפנוי</translation>
    </message>
    <message>
        <source>The buffer was cut to %1 to fit the GPU&apos;s free memory.</source>
        <translation>החוצץ הוקטן ל-%1 כדי להיכנס בזיכרון הפנוי של ה-GPU.</translation>
    </message>
    <message>
        <source>writing the chains</source>
        <translation>כתיבת השרשראות</translation>
    </message>
    <message>
        <source>Thread %1 lost its chain.</source>
        <translation>ה-thread שמספרו %1 איבד את השרשרת שלו.</translation>
    </message>
    <message>
        <source>copying on the GPU</source>
        <translation>העתקה ב-GPU</translation>
    </message>
    <message>
        <source>The worker could not load the driver&apos;s library, libcuda.</source>
        <translation>תוכנית המדידה לא הצליחה לטעון את libcuda, הספרייה של מנהל ההתקן.</translation>
    </message>
    <message>
        <source>It supports CUDA %1, and the worker was built with %2.</source>
        <translation>מנהל ההתקן תומך ב-CUDA %1, ותוכנית המדידה נבנתה עם %2.</translation>
    </message>
    <message>
        <source>CUDA said &quot;%1&quot; (%2) while %3.</source>
        <translation>התקבלה מ-CUDA ההודעה &quot;%1&quot; (%2) בזמן %3.</translation>
    </message>
    <message>
        <source>looking for GPUs</source>
        <translation>חיפוש כרטיסי GPU</translation>
    </message>
    <message>
        <source>The driver lists no GPU.</source>
        <translation>מנהל ההתקן אינו מדווח על אף GPU.</translation>
    </message>
    <message>
        <source>reading the GPU&apos;s properties</source>
        <translation>קריאת מאפייני ה-GPU</translation>
    </message>
    <message>
        <source>reading the GPU&apos;s clock</source>
        <translation>קריאת השעון של ה-GPU</translation>
    </message>
    <message>
        <source>reading the driver&apos;s version</source>
        <translation>קריאת הגרסה של מנהל ההתקן</translation>
    </message>
    <message>
        <source>There is no GPU %1.</source>
        <translation>אין GPU שמספרו %1.</translation>
    </message>
    <message>
        <source>Choose one from 0 to %1; latency-lab doctor lists them.</source>
        <translation>בחרו מספר בין 0 ל-%1; הפקודה latency-lab doctor מציגה את הרשימה.</translation>
    </message>
    <message>
        <source>opening the GPU</source>
        <translation>פתיחת ה-GPU</translation>
    </message>
    <message>
        <source>creating a stream</source>
        <translation>יצירת stream</translation>
    </message>
    <message>
        <source>creating an event</source>
        <translation>יצירת event</translation>
    </message>
    <message>
        <source>allocating GPU memory</source>
        <translation>הקצאת זיכרון ב-GPU</translation>
    </message>
    <message>
        <source>sending data</source>
        <translation>שליחת נתונים</translation>
    </message>
    <message>
        <source>clearing memory</source>
        <translation>ניקוי זיכרון</translation>
    </message>
    <message>
        <source>fetching results</source>
        <translation>אחזור תוצאות</translation>
    </message>
    <message>
        <source>launching the first kernel</source>
        <translation>שיגור ה-kernel הראשון</translation>
    </message>
    <message>
        <source>The GPU gave the worker no time to measure its clock.</source>
        <translation>ה-GPU לא הקצה לתוכנית המדידה זמן למדוד את השעון שלו.</translation>
    </message>
    <message>
        <source>reading a time</source>
        <translation>קריאת ערך זמן</translation>
    </message>
    <message>
        <source>stopping a timer</source>
        <translation>עצירת קוצב זמן</translation>
    </message>
    <message>
        <source>running a kernel</source>
        <translation>הרצת kernel</translation>
    </message>
    <message>
        <source>This run was too large to hand in whole, so only its figures are here.</source>
        <translation>ההרצה הזאת הייתה גדולה מכדי להגיש אותה בשלמותה, ולכן יש כאן רק המדדים שלה.</translation>
    </message>
    <message>
        <source>What is timed</source>
        <translation>מה נמדד</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>זמן</translation>
    </message>
    <message>
        <source>This program</source>
        <translation>התוכנית הזו</translation>
    </message>
    <message>
        <source>Built-in experiment</source>
        <translation>הניסוי המובנה</translation>
    </message>
    <message>
        <source>At the most warps</source>
        <translation>במספר ה-warps המרבי</translation>
    </message>
    <message>
        <source>The built-in experiment ran on the same card, just after the program.</source>
        <translation>הניסוי המובנה רץ על אותו כרטיס, מיד אחרי התוכנית.</translation>
    </message>
    <message>
        <source>%1, built-in</source>
        <translation>%1, בניסוי המובנה</translation>
    </message>
    <message>
        <source>Largest difference</source>
        <translation>ההפרש הגדול ביותר</translation>
    </message>
    <message>
        <source>The compiler took too long, and was stopped.</source>
        <translation>ההידור נמשך זמן רב מדי, ונעצר.</translation>
    </message>
    <message>
        <source>the %1 launches</source>
        <translation>מספר ה-launches, שהוא %1</translation>
    </message>
    <message>
        <source>the number of repeats</source>
        <translation>מספר החזרות</translation>
    </message>
    <message>
        <source>small</source>
        <translation>קטן</translation>
    </message>
    <message>
        <source>large</source>
        <translation>גדול</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>בין %1 ל-%2</translation>
    </message>
    <message>
        <source>Likely: %1</source>
        <translation>כנראה: %1</translation>
    </message>
    <message>
        <source>The program was not built. %1</source>
        <translation>התוכנית לא נבנתה. %1</translation>
    </message>
    <message>
        <source>The program was stopped after %1 s. It likely has an endless loop, on the host or in a kernel: check that each loop&apos;s counter moves.</source>
        <translation>התוכנית נעצרה אחרי %1 s. כנראה יש בה לולאה אינסופית, ב-host או ב-kernel: בדקו שהמונה של כל לולאה מתקדם.</translation>
    </message>
    <message>
        <source>The program was stopped after printing %1 KiB. A printf is likely inside a long or endless loop.</source>
        <translation>התוכנית נעצרה אחרי שהדפיסה %1 KiB. כנראה יש printf בתוך לולאה ארוכה או אינסופית.</translation>
    </message>
    <message>
        <source>The program crashed on the host: %1. Check its pointers and indices. The host cannot read or write memory from cudaMalloc: copy it with cudaMemcpy.</source>
        <translation>התוכנית קרסה ב-host: %1. בדקו את המצביעים והאינדקסים שלה. ה-host אינו יכול לקרוא או לכתוב זיכרון שהוקצה ב-cudaMalloc: העתיקו אותו בעזרת cudaMemcpy.</translation>
    </message>
    <message>
        <source>The program exited with status %1. %2</source>
        <translation>התוכנית הסתיימה עם קוד יציאה %1. %2</translation>
    </message>
    <message>
        <source>%1 failed with %2.</source>
        <translation>הקריאה %1 נכשלה עם %2.</translation>
    </message>
    <message>
        <source>A kernel used an address that is not its own (%2). Kernels run later than their launch, so %1 only brought the news: look for an index beyond its buffer.</source>
        <translation>אחד ה-kernels ניגש לכתובת שאינה שלו (%2). ה-kernels רצים מאוחר יותר מה-launch שלהם, ולכן הקריאה %1 רק דיווחה על כך: חפשו אינדקס שחורג מהחוצץ שלו.</translation>
    </message>
    <message>
        <source>A blocking call during capture: %1 (%2). Captured launches are written down and not run, so there is nothing to wait for. Move it outside the capture.</source>
        <translation>קריאה חוסמת בזמן לכידה: %1 (%2). ה-launches שנלכדים נרשמים ואינם רצים, ולכן אין למה לחכות. הוציאו את הקריאה אל מחוץ ללכידה.</translation>
    </message>
    <message>
        <source>A kernel was launched into the default stream while another stream was captured. Name the stream: &lt;&lt;&lt;1, 1, 0, stream&gt;&gt;&gt;.</source>
        <translation>אחד ה-kernels שוגר ל-default stream בזמן לכידה של stream אחר. ציינו את ה-stream כך: &lt;&lt;&lt;1, 1, 0, stream&gt;&gt;&gt;.</translation>
    </message>
    <message>
        <source>No synchronisation before reading the time. A launch returns before its kernel runs, so a right figure is luck. Record an event after the work, and call cudaEventSynchronize on it first.</source>
        <translation>אין סנכרון לפני קריאת הזמן. ה-launch חוזר לפני שה-kernel שלו רץ, ולכן מדד נכון הוא עניין של מזל. רשמו event אחרי העבודה, וקראו ל-cudaEventSynchronize עליו לפני קריאת הזמן.</translation>
    </message>
    <message>
        <source>The host&apos;s clock is read before the GPU has finished, so it times only the calls. Wait for the stream that has the work, and then read the clock.</source>
        <translation>שעון ה-host נקרא לפני שה-GPU סיים, ולכן הוא מודד רק את הקריאות. המתינו ל-stream שבו נמצאת העבודה, ורק אז קראו את השעון.</translation>
    </message>
    <message>
        <source>No warm-up. A first launch also loads the kernel or the graph, and it was timed. The shorter the timed work, the more that shows. Run it once before the first event.</source>
        <translation>אין חימום. ה-launch הראשון גם טוען את ה-kernel או את ה-graph, והוא נכלל במדידה. ככל שהעבודה הנמדדת קצרה יותר, זה בולט יותר. הריצו אותה פעם אחת לפני ה-event הראשון.</translation>
    </message>
    <message>
        <source>No warm-up. A first launch also loads the kernel or the graph, and it was timed. Run it once, and wait for it, before the clock starts.</source>
        <translation>אין חימום. ה-launch הראשון גם טוען את ה-kernel או את ה-graph, והוא נכלל במדידה. הריצו אותו פעם אחת והמתינו לו, לפני שהשעון מתחיל.</translation>
    </message>
    <message>
        <source>The timed loop waits for the GPU %1 times, so it measures round trips. Let the launches queue, and wait once, after the second event.</source>
        <translation>הלולאה הנמדדת ממתינה ל-GPU שוב ושוב (%1 פעמים), ולכן היא מודדת זמני הלוך ושוב. תנו ל-launches להצטבר בתור, והמתינו פעם אחת, אחרי ה-event השני.</translation>
    </message>
    <message>
        <source>The timed loop waits for the GPU %1 times, so it measures round trips. Let the launches queue, and wait once, just before the clock stops.</source>
        <translation>הלולאה הנמדדת ממתינה ל-GPU שוב ושוב (%1 פעמים), ולכן היא מודדת זמני הלוך ושוב. תנו ל-launches להצטבר בתור, והמתינו פעם אחת, ממש לפני שהשעון נעצר.</translation>
    </message>
    <message>
        <source>The graph is captured between the two events, so building it is counted as replaying it. Build it once, beforehand.</source>
        <translation>ה-graph נלכד בין שני ה-events, ולכן בנייתו נספרת כחלק מה-replay שלו. בנו אותו פעם אחת, מראש.</translation>
    </message>
    <message>
        <source>The graph is captured while the clock runs, so building it is counted as replaying it. Build it once, beforehand.</source>
        <translation>ה-graph נלכד בזמן שהשעון רץ, ולכן בנייתו נספרת כחלק מה-replay שלו. בנו אותו פעם אחת, מראש.</translation>
    </message>
    <message>
        <source>The program waits for the GPU after every launch or every few, so it measures round trips. Let the launches queue, and wait once, at the end.</source>
        <translation>התוכנית ממתינה ל-GPU אחרי כל launch או כל כמה launches, ולכן היא מודדת זמני הלוך ושוב. תנו ל-launches להצטבר בתור, והמתינו פעם אחת, בסוף.</translation>
    </message>
    <message>
        <source>cudaGraphInstantiate is timed with the replay, and it costs far more. Call it once, beforehand.</source>
        <translation>הקריאה ל-cudaGraphInstantiate נמדדת יחד עם ההרצה החוזרת, והיא יקרה ממנה בהרבה. קראו לה פעם אחת, מראש.</translation>
    </message>
    <message>
        <source>Launches are timed %1 at a time, so the program times round trips to the GPU, not what one more launch costs. Time the whole loop at once.</source>
        <translation>ה-launches נמדדים %1 בכל פעם, ולכן התוכנית מודדת זמני הלוך ושוב אל ה-GPU, ולא את העלות של launch נוסף. מדדו את כל הלולאה בבת אחת.</translation>
    </message>
    <message>
        <source>The timing starts while earlier launches are still running, so they are counted too. Wait for the warm-up to end first.</source>
        <translation>המדידה מתחילה בזמן ש-launches קודמים עדיין רצים, ולכן גם הם נספרים. המתינו קודם לסיום החימום.</translation>
    </message>
    <message>
        <source>The events are not in the work&apos;s stream, and nothing makes the second one wait for the work. Record both in the stream that gets the launches: cudaEventRecord(stop, stream).</source>
        <translation>ה-events אינם ב-stream של העבודה, ודבר אינו גורם לשני מביניהם להמתין לה. רשמו את שניהם ב-stream שמקבל את ה-launches, כך: cudaEventRecord(stop, stream).</translation>
    </message>
    <message>
        <source>Events recorded during a capture cannot be timed or waited for, so %1 failed (%2). They only order the graph&apos;s nodes. Record them before and after cudaGraphLaunch.</source>
        <translation>אי אפשר למדוד events שנרשמו בזמן לכידה או להמתין להם, ולכן הקריאה %1 נכשלה (%2). הם רק קובעים את סדר ה-nodes ב-graph. רשמו אותם לפני cudaGraphLaunch ואחריה.</translation>
    </message>
    <message>
        <source>The default stream cannot be captured. Make a stream with cudaStreamCreate, capture that one, and launch into it.</source>
        <translation>אי אפשר ללכוד את ה-default stream. צרו stream בעזרת cudaStreamCreate, לכדו אותו, ושגרו לתוכו.</translation>
    </message>
    <message>
        <source>The graph has no kernels: the launches went into another stream than the captured one, and ran at once. Launch into the stream that is captured.</source>
        <translation>ב-graph אין kernels: ה-launches נשלחו ל-stream אחר מזה שנלכד, ורצו מיד. שגרו לתוך ה-stream הנלכד.</translation>
    </message>
    <message>
        <source>The chase is in the PTX and not in the SASS, which is what runs. The last step of compiling removes loads whose result is never used, even from asm volatile. Store where the chain ended.</source>
        <translation>ה-chase מופיע ב-PTX אך לא ב-SASS, שהוא הקוד שרץ. השלב האחרון בהידור מסיר טעינות שהתוצאה שלהן אינה בשימוש, אפילו מתוך asm volatile. שמרו את המקום שבו השרשרת הסתיימה.</translation>
    </message>
    <message>
        <source>The chase is in the PTX, but nothing uses its result. The last step of compiling removes such loads, even from asm volatile. Store where the chain ended.</source>
        <translation>ה-chase מופיע ב-PTX, אבל דבר אינו משתמש בתוצאה שלו. השלב האחרון בהידור מסיר טעינות כאלה, אפילו מתוך asm volatile. שמרו את המקום שבו השרשרת הסתיימה.</translation>
    </message>
    <message>
        <source>Only the PTX was checked, not the SASS, which can lose loads that the PTX has. To check it, install cuobjdump and nvdisasm where the program is built.</source>
        <translation>נבדק רק ה-PTX ולא ה-SASS, שעלול לאבד טעינות שיש ב-PTX. כדי לבדוק גם אותו, התקינו את cuobjdump ואת nvdisasm במחשב שבו התוכנית נבנית.</translation>
    </message>
    <message>
        <source>Nothing was launched between two events whose time was read.</source>
        <translation>דבר לא שוגר בין שני events שהזמן ביניהם נקרא.</translation>
    </message>
    <message>
        <source>The program launched no kernel.</source>
        <translation>התוכנית לא שיגרה אף kernel.</translation>
    </message>
    <message>
        <source>The compiled kernels have no dependent loads. The compiler removes a chase whose result is never used: write a = data[a] in the loop, and after it store where the chain ended.</source>
        <translation>ב-kernels המהודרים אין טעינות תלויות. המהדר מסיר chase שאין שימוש בתוצאה שלו: כתבו a = data[a] בלולאה, ואחריה שמרו את המקום שבו השרשרת הסתיימה.</translation>
    </message>
    <message>
        <source>The buffer fits in the cache, wholly or largely: the largest allocation is %1 MiB, and the L2 holds %2 MiB. Make it at least four times the L2, or you measure that.</source>
        <translation>החוצץ נכנס במטמון, כולו או חלק גדול ממנו: ההקצאה הגדולה ביותר היא %1 MiB, וה-L2 מכיל %2 MiB. הגדילו אותו כך שיהיה לפחות פי ארבעה מה-L2, אחרת תמדדו את המטמון.</translation>
    </message>
    <message>
        <source>The loads come from a cache: they are %1× faster than the built-in chase&apos;s. No launch or warp may walk rows that another has just loaded. If none does, check the count of bytes.</source>
        <translation>הטעינות מגיעות ממטמון: הן מהירות פי %1 מאלה של ה-chase המובנה. אסור ש-launch או warp יעברו על שורות שאחר טען זה עתה. אם זה לא קורה, בדקו את ספירת הבתים.</translation>
    </message>
    <message>
        <source>Milliseconds taken for another unit: a figure is about 1000 times too %1. cudaEventElapsedTime gives milliseconds, and one is 1000 µs, or 0.001 s.</source>
        <translation>מילישניות נחשבו ליחידה אחרת: אחד המדדים %1 מדי, בערך פי 1000. הפונקציה cudaEventElapsedTime נותנת מילישניות, ומילישנייה היא 1000 µs, או 0.001 s.</translation>
    </message>
    <message>
        <source>A figure is about 1000 times too %1. Check the unit of the host&apos;s clock: the figures are in microseconds.</source>
        <translation>אחד המדדים %1 מדי, בערך פי 1000. בדקו את היחידה של שעון ה-host: המדדים הם במיקרו-שניות.</translation>
    </message>
    <message>
        <source>The time of the whole loop was printed. Divide it by %1.</source>
        <translation>הודפס הזמן של הלולאה כולה. חלקו אותו ב%1.</translation>
    </message>
    <message>
        <source>The time of one launch was printed. The figures are for all %1 launches, so do not divide by them.</source>
        <translation>הודפס הזמן של launch אחד. המדדים מתייחסים לכל %1 ה-launches יחד, ולכן אל תחלקו במספרם.</translation>
    </message>
    <message>
        <source>Every launch went into the default stream, so the created one was not measured. Name the stream: &lt;&lt;&lt;1, 1, 0, stream&gt;&gt;&gt;.</source>
        <translation>כל ה-launches נשלחו ל-default stream, ולכן ה-stream שנוצר לא נמדד. ציינו את ה-stream כך: &lt;&lt;&lt;1, 1, 0, stream&gt;&gt;&gt;.</translation>
    </message>
    <message>
        <source>The program must print %1, with numbers above zero.</source>
        <translation>התוכנית חייבת להדפיס %1, עם מספרים גדולים מאפס.</translation>
    </message>
    <message>
        <source>This is the starter as it came. Replace each TODO with your code.</source>
        <translation>זהו הקוד ההתחלתי, ללא שינוי. החליפו כל TODO בקוד שלכם.</translation>
    </message>
    <message>
        <source>The figures are %1 times the built-in experiment&apos;s.</source>
        <translation>היחס בין המדדים לאלה של הניסוי המובנה הוא %1.</translation>
    </message>
    <message>
        <source>No usual mistake was seen. Check the units, and what is divided by what. Times that the host sets can also vary by a quarter between runs, so try once more.</source>
        <translation>לא נמצאה אף אחת מהטעויות הנפוצות. בדקו את היחידות, ומה מחולק במה. כמו כן, זמנים שה-host מכתיב עשויים להשתנות בשיעור של רבע בין הרצות, ולכן נסו פעם נוספת.</translation>
    </message>
    <message>
        <source>The GPU was not at its best. %1 %2</source>
        <translation>ה-GPU לא היה במיטבו. %1 %2</translation>
    </message>
    <message>
        <source>The figures are within %1% of the built-in experiment&apos;s all the same.</source>
        <translation>למרות זאת, המדדים בטווח של %1% מאלה של הניסוי המובנה.</translation>
    </message>
    <message>
        <source>The figures are within %1% of the built-in experiment&apos;s, and no mistake was seen.</source>
        <translation>המדדים בטווח של %1% מאלה של הניסוי המובנה, ולא נמצאה טעות.</translation>
    </message>
    <message>
        <source>Nsight Compute measured %1 sizes of launch. One plot has their achieved occupancy, and another the reasons why their warps wait.</source>
        <translation>ב-Nsight Compute נמדדו %1 גדלים של launch. תרשים אחד מציג את ה-occupancy שהושג בהם, ותרשים אחר את הסיבות להמתנת ה-warps שלהם.</translation>
    </message>
    <message>
        <source>This follows correctly from your own earlier answer, so it earns its marks. If that one was wrong, mend it and work this out again.</source>
        <translation>התשובה נובעת נכון מהתשובה הקודמת שלכם, ולכן היא מזכה בנקודות. אם הקודמת הייתה שגויה, תקנו אותה וחשבו את זו מחדש.</translation>
    </message>
    <message>
        <source>This run does have such a value. Look at its plot again.</source>
        <translation>בהרצה הזאת דווקא יש ערך כזה. הביטו שוב בתרשים שלה.</translation>
    </message>
    <message>
        <source>This run shows no such value. If you agree, answer &quot;none&quot;.</source>
        <translation>בהרצה הזאת אין ערך כזה. אם אתם מסכימים, ענו &quot;אין&quot;.</translation>
    </message>
    <message>
        <source>You rounded down. Warps come whole, and that many leaves part of the latency uncovered, so round up.</source>
        <translation>עיגלתם כלפי מטה. מספר ה-warps הוא שלם, והמספר הזה משאיר חלק מה-latency לא מוסתר, ולכן עגלו כלפי מעלה.</translation>
    </message>
    <message>
        <source>This follows from an earlier answer of yours that is too far off to build on. Correct that one first, and then work this out again.</source>
        <translation>התשובה נובעת מתשובה קודמת שלכם, שרחוקה מדי מהנכונה מכדי לבנות עליה. תקנו קודם אותה, ואז חשבו שוב.</translation>
    </message>
    <message>
        <source>That is not what this run shows. Check the figure and its unit.</source>
        <translation>לא זה מה שההרצה הזאת מראה. בדקו את המדד ואת היחידה שלו.</translation>
    </message>
    <message>
        <source>Check your working, or open a hint.</source>
        <translation>בדקו את החישוב, או פתחו רמז.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>אין</translation>
    </message>
    <message>
        <source>warp</source>
        <translation>warp</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>מחזור</translation>
    </message>
    <message>
        <source>load</source>
        <translation>טעינה</translation>
    </message>
    <message>
        <source>operation</source>
        <translation>פעולה</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>מחזורים</translation>
    </message>
    <message>
        <source>bytes in flight</source>
        <translation>בתים בטיסה</translation>
    </message>
    <message>
        <source>thread operations in flight</source>
        <translation>פעולות thread בטיסה</translation>
    </message>
    <message>
        <source>warp instructions in flight</source>
        <translation>פקודות warp בטיסה</translation>
    </message>
    <message>
        <source>occupancy</source>
        <translation>occupancy</translation>
    </message>
    <message>
        <source>An SM cannot hold that many: raise the ILP, or accept less throughput</source>
        <translation>אין ב-SM מקום לכל כך הרבה: הגדילו את ה-ILP, או הסתפקו ב-throughput נמוך יותר</translation>
    </message>
    <message>
        <source>Bars are means; whiskers span the fastest and slowest batch of launches.</source>
        <translation>העמודות הן ממוצעים; קווי הטווח נמתחים מקבוצת ה-launches המהירה ביותר עד האיטית ביותר.</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Launches</translation>
    </message>
    <message>
        <source>Cost of one launch</source>
        <translation>העלות של launch אחד</translation>
    </message>
    <message>
        <source>Created stream</source>
        <translation>stream שנוצר</translation>
    </message>
    <message>
        <source>Default stream</source>
        <translation>ה-default stream</translation>
    </message>
    <message>
        <source>Host call only</source>
        <translation>קריאת ה-host בלבד</translation>
    </message>
    <message>
        <source>How it is launched</source>
        <translation>אופן ה-launch</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>µs</translation>
    </message>
    <message>
        <source>Launches so far</source>
        <translation>Launches עד כה</translation>
    </message>
    <message>
        <source>A kernel in a loop</source>
        <translation>Kernel בלולאה</translation>
    </message>
    <message>
        <source>A kernel in a graph</source>
        <translation>Kernel ב-graph</translation>
    </message>
    <message>
        <source>Host&apos;s launch call</source>
        <translation>קריאת ה-launch של ה-host</translation>
    </message>
    <message>
        <source>Host&apos;s replay call</source>
        <translation>קריאת ה-replay של ה-host</translation>
    </message>
    <message>
        <source>The work alone</source>
        <translation>העבודה בלבד</translation>
    </message>
    <message>
        <source>Launch overhead</source>
        <translation>Launch overhead</translation>
    </message>
    <message>
        <source>Points are the shortest repeat after a warm-up; whiskers reach the longest.</source>
        <translation>הנקודות הן החזרה הקצרה ביותר אחרי חימום; קווי הטווח מגיעים עד הארוכה ביותר.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>חזרות</translation>
    </message>
    <message>
        <source>N doubles from 1 up to this.</source>
        <translation>N מוכפל בכל צעד, מ-1 ועד הערך הזה.</translation>
    </message>
    <message>
        <source>Sweep up to</source>
        <translation>סריקה עד</translation>
    </message>
    <message>
        <source>Sweep repeats</source>
        <translation>חזרות בסריקה</translation>
    </message>
    <message>
        <source>Plain loop</source>
        <translation>לולאה רגילה</translation>
    </message>
    <message>
        <source>Graph replay</source>
        <translation>replay של graph</translation>
    </message>
    <message>
        <source>Capture and instantiate</source>
        <translation>לכידה ויצירת מופע</translation>
    </message>
    <message>
        <source>Loop against replay</source>
        <translation>לולאה מול הרצה חוזרת</translation>
    </message>
    <message>
        <source>Launches, N</source>
        <translation>מספר ה-launches, N</translation>
    </message>
    <message>
        <source>Replays that repay the graph</source>
        <translation>Replays עד שה-graph משתלם</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>הרצות חוזרות</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Speed-up</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Time removed</source>
        <translation>זמן שנחסך</translation>
    </message>
    <message>
        <source>CUDA graphs</source>
        <translation>CUDA graphs</translation>
    </message>
    <message>
        <source>Points are the shortest repeat&apos;s mean; whiskers reach the longest. A load includes working out its address.</source>
        <translation>הנקודות הן הממוצע בחזרה הקצרה ביותר; קווי הטווח מגיעים עד הארוכה ביותר. טעינה כוללת את חישוב הכתובת שלה.</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>חוצץ</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>טעינות</translation>
    </message>
    <message>
        <source>One thread&apos;s dependent loads</source>
        <translation>טעינות תלויות של thread אחד</translation>
    </message>
    <message>
        <source>Latency against buffer size</source>
        <translation>ה-latency לפי גודל החוצץ</translation>
    </message>
    <message>
        <source>KiB</source>
        <translation>KiB</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>DRAM</source>
        <translation>DRAM</translation>
    </message>
    <message>
        <source>ns</source>
        <translation>ns</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translation>החוצץ הגדול ביותר</translation>
    </message>
    <message>
        <source>Memory latency</source>
        <translation>ה-latency של הזיכרון</translation>
    </message>
    <message>
        <source>Points are the fastest repeat after a warm-up; whiskers reach the slowest. Dashed lines are computed. Bytes are those that threads asked for.</source>
        <translation>הנקודות הן החזרה המהירה ביותר אחרי חימום; קווי הטווח מגיעים עד האיטית ביותר. הקווים המקווקווים מחושבים. נספרים הבתים שה-threads ביקשו.</translation>
    </message>
    <message>
        <source>One block on one SM, or every SM of the GPU.</source>
        <translation>הרצה של block אחד על SM אחד, או על כל ה-SMs של ה-GPU.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>היקף</translation>
    </message>
    <message>
        <source>A warp&apos;s 32 loads share one cache line, or touch 32.</source>
        <translation>32 הטעינות של warp חולקות שורת מטמון אחת, או ניגשות ל-32 שורות.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>תבנית</translation>
    </message>
    <message>
        <source>Independent chains that each thread follows.</source>
        <translation>שרשראות בלתי תלויות שכל thread עוקב אחריהן.</translation>
    </message>
    <message>
        <source>ILP</source>
        <translation>ILP</translation>
    </message>
    <message>
        <source>Chains that read cache lines side by side. DRAM serves neighbours faster.</source>
        <translation>שרשראות שקוראות שורות מטמון זו לצד זו. ה-DRAM מספק שורות שכנות מהר יותר.</translation>
    </message>
    <message>
        <source>Adjacent lines</source>
        <translation>שורות סמוכות</translation>
    </message>
    <message>
        <source>Throughput against warps</source>
        <translation>ה-throughput לפי מספר ה-warps</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Latency as queues build</source>
        <translation>ה-latency כשהתורים מתארכים</translation>
    </message>
    <message>
        <source>Copy bandwidth</source>
        <translation>רוחב פס בהעתקה</translation>
    </message>
    <message>
        <source>Levels off at</source>
        <translation>תחילת ההתייצבות</translation>
    </message>
    <message>
        <source>warps</source>
        <translation>warps</translation>
    </message>
    <message>
        <source>Little&apos;s law asks for</source>
        <translation>הדרוש לפי חוק Little</translation>
    </message>
    <message>
        <source>Best rate of loads</source>
        <translation>קצב טעינות מרבי</translation>
    </message>
    <message>
        <source>G loads/s</source>
        <translation>מיליארד טעינות לשנייה</translation>
    </message>
    <message>
        <source>Pointer chase</source>
        <translation>ה-pointer chase</translation>
    </message>
    <message>
        <source>Points are the fastest repeat; whiskers reach the slowest. Dashed lines are computed, and so is a mix&apos;s peak: the lower of what memory and arithmetic allow.</source>
        <translation>הנקודות הן החזרה המהירה ביותר; קווי הטווח מגיעים עד האיטית ביותר. הקווים המקווקווים מחושבים, וכך גם השיא של תמהיל: הנמוך מבין מה שהזיכרון מאפשר ומה שהחישוב מאפשר.</translation>
    </message>
    <message>
        <source>FMAs</source>
        <translation>פקודות FMA</translation>
    </message>
    <message>
        <source>Share of the peak rate</source>
        <translation>שיעור מקצב השיא</translation>
    </message>
    <message>
        <source>Share of its own peak</source>
        <translation>שיעור מהשיא שלו</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Dependent FMAs and Little&apos;s lines</source>
        <translation>פקודות FMA תלויות וקווי Little</translation>
    </message>
    <message>
        <source>warp instructions/cycle</source>
        <translation>פקודות warp למחזור</translation>
    </message>
    <message>
        <source>Dependent loads and Little&apos;s lines</source>
        <translation>טעינות תלויות וקווי Little</translation>
    </message>
    <message>
        <source>FMAs: latency</source>
        <translation>פקודות FMA: ה-latency</translation>
    </message>
    <message>
        <source>FMAs: peak rate</source>
        <translation>פקודות FMA: קצב שיא</translation>
    </message>
    <message>
        <source>Loads: latency</source>
        <translation>טעינות: latency</translation>
    </message>
    <message>
        <source>Loads: peak rate</source>
        <translation>טעינות: קצב שיא</translation>
    </message>
    <message>
        <source>Warps that hide latency</source>
        <translation>ה-warps שמסתירים latency</translation>
    </message>
    <message>
        <source>Points are the fastest repeat on the whole GPU; whiskers reach the slowest. A chain is one thread&apos;s two loads and its arithmetic.</source>
        <translation>הנקודות הן החזרה המהירה ביותר על ה-GPU כולו; קווי הטווח מגיעים עד האיטית ביותר. שרשרת היא שתי הטעינות של thread אחד והחישוב שלו.</translation>
    </message>
    <message>
        <source>Independent loads</source>
        <translation>טעינות בלתי תלויות</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>יעד</translation>
    </message>
    <message>
        <source>chains/cycle</source>
        <translation>שרשראות למחזור</translation>
    </message>
    <message>
        <source>Independent: on target at</source>
        <translation>בלתי תלויות: הגעה ליעד</translation>
    </message>
    <message>
        <source>Dependent: on target at</source>
        <translation>תלויות: הגעה ליעד</translation>
    </message>
    <message>
        <source>Independent: latency</source>
        <translation>בלתי תלויות: latency</translation>
    </message>
    <message>
        <source>Dependent: latency</source>
        <translation>תלויות: latency</translation>
    </message>
    <message>
        <source>Dependent ÷ independent warps</source>
        <translation>יחס ה-warps: תלויות ÷ בלתי תלויות</translation>
    </message>
    <message>
        <source>Independent and dependent loads</source>
        <translation>טעינות בלתי תלויות ותלויות</translation>
    </message>
    <message>
        <source>The plot ranks single loads by their time, which includes reading the clock. The figures, but for the spread, are the fastest repeat.</source>
        <translation>התרשים מדרג טעינות בודדות לפי זמנן, הכולל את קריאת השעון. המדדים, פרט לפיזור, הם של החזרה המהירה ביותר.</translation>
    </message>
    <message>
        <source>Not every load takes as long</source>
        <translation>לא כל הטעינות נמשכות אותו זמן</translation>
    </message>
    <message>
        <source>Loads that were quicker</source>
        <translation>טעינות שהיו מהירות יותר</translation>
    </message>
    <message>
        <source>Latency of a load</source>
        <translation>ה-latency של טעינה</translation>
    </message>
    <message>
        <source>Mean difference between two loads</source>
        <translation>הפרש ממוצע בין שתי טעינות</translation>
    </message>
    <message>
        <source>Latency at the knee</source>
        <translation>ה-latency בברך</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>שיא</translation>
    </message>
    <message>
        <source>Latency of an FMA</source>
        <translation>ה-latency של FMA</translation>
    </message>
    <message>
        <source>The knee</source>
        <translation>הברך</translation>
    </message>
    <message>
        <source>Constants for the model</source>
        <translation>קבועים למודל</translation>
    </message>
    <message>
        <source>The fastest repeat, timed until its last record is durable.</source>
        <translation>החזרה המהירה ביותר, שנמדדת עד שהרשומה האחרונה שלה עמידה.</translation>
    </message>
    <message>
        <source>a: bank transfers. h: hash inserts. b: building a tree. r: merging its boxes.</source>
        <translation>a: העברות בנקאיות. h: הכנסות לטבלת גיבוב. b: בניית עץ. r: מיזוג התיבות שלו.</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>עומס עבודה</translation>
    </message>
    <message>
        <source>How a committing transaction persists.</source>
        <translation>איך מתבצעת ההתמדה של טרנזקציה בעת אישורה.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>מצב</translation>
    </message>
    <message>
        <source>What stands in for NVRAM: a device with a true cap, a wait on each persist, or the host&apos;s memory.</source>
        <translation>מה משמש במקום NVRAM: התקן עם תקרה אמיתית, המתנה בכל פעולת התמדה, או זיכרון ה-host.</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>מדיום</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>רוחב פס</translation>
    </message>
    <message>
        <source>Write unit</source>
        <translation>יחידת כתיבה</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>בתים</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>טבעת</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>ערכים</translation>
    </message>
    <message>
        <source>Worker warps</source>
        <translation>warps עובדים</translation>
    </message>
    <message>
        <source>Blocks (0: all)</source>
        <translation>מספר blocks (0: כולם)</translation>
    </message>
    <message>
        <source>Accounts (0: paper&apos;s)</source>
        <translation>חשבונות (0: כבמאמר)</translation>
    </message>
    <message>
        <source>Transactions (0: auto)</source>
        <translation>טרנזקציות (0: אוטומטי)</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>ההרצה הזאת</translation>
    </message>
    <message>
        <source>Where a transaction&apos;s time goes</source>
        <translation>לאן הולך הזמן של טרנזקציה</translation>
    </message>
    <message>
        <source>Execute</source>
        <translation>ביצוע</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>אישור (commit)</translation>
    </message>
    <message>
        <source>Persist</source>
        <translation>התמדה</translation>
    </message>
    <message>
        <source>Aborted work</source>
        <translation>עבודה שבוטלה</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>חלק</translation>
    </message>
    <message>
        <source>Block 0&apos;s commits over time</source>
        <translation>האישורים של block 0 לאורך זמן</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Commits so far</source>
        <translation>אישורים עד כה</translation>
    </message>
    <message>
        <source>Persist bandwidth</source>
        <translation>רוחב פס ההתמדה</translation>
    </message>
    <message>
        <source>Helpers go off</source>
        <translation>כיבוי העוזרים</translation>
    </message>
    <message>
        <source>Helpers go on</source>
        <translation>הפעלת העוזרים</translation>
    </message>
    <message>
        <source>Adaptive&apos;s threshold</source>
        <translation>הסף של adaptive</translation>
    </message>
    <message>
        <source>Persist bandwidth over time</source>
        <translation>רוחב פס ההתמדה לאורך זמן</translation>
    </message>
    <message>
        <source>Records made durable</source>
        <translation>רשומות שנעשו עמידות</translation>
    </message>
    <message>
        <source>Slowest repeat</source>
        <translation>החזרה האיטית ביותר</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>רצפה</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>יומן</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>אישורים</translation>
    </message>
    <message>
        <source>Aborts</source>
        <translation>ביטולים</translation>
    </message>
    <message>
        <source>Commits through the ring</source>
        <translation>אישורים דרך הטבעת</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>אומת</translation>
    </message>
    <message>
        <source>The medium&apos;s cap</source>
        <translation>תקרת המדיום</translation>
    </message>
    <message>
        <source>Conflict-free write test</source>
        <translation>בדיקת כתיבה ללא התנגשויות</translation>
    </message>
    <message>
        <source>One warp&apos;s persist, alone</source>
        <translation>התמדה של warp אחד, לבדו</translation>
    </message>
    <message>
        <source>One run</source>
        <translation>הרצה אחת</translation>
    </message>
    <message>
        <source>Points are the fastest repeat. Plots without a bandwidth axis, and the tiles, are at the chosen bandwidth.</source>
        <translation>הנקודות הן החזרה המהירה ביותר. תרשימים בלי ציר של רוחב פס, וגם האריחים, מתייחסים לרוחב הפס שנבחר.</translation>
    </message>
    <message>
        <source>strict</source>
        <translation>strict</translation>
    </message>
    <message>
        <source>helper</source>
        <translation>helper</translation>
    </message>
    <message>
        <source>adaptive</source>
        <translation>adaptive</translation>
    </message>
    <message>
        <source>batched</source>
        <translation>batched</translation>
    </message>
    <message>
        <source>volatile</source>
        <translation>volatile</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>נקודת החיתוך</translation>
    </message>
    <message>
        <source>Run time against bandwidth</source>
        <translation>זמן ריצה לפי רוחב הפס</translation>
    </message>
    <message>
        <source>NVRAM bandwidth</source>
        <translation>רוחב הפס של NVRAM</translation>
    </message>
    <message>
        <source>Helpers off (strict)</source>
        <translation>בלי עוזרים (strict)</translation>
    </message>
    <message>
        <source>Helpers on</source>
        <translation>עם עוזרים</translation>
    </message>
    <message>
        <source>Adaptive&apos;s persist bandwidth</source>
        <translation>רוחב פס ההתמדה של adaptive</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>מצב adaptive</translation>
    </message>
    <message>
        <source>Off, on and adaptive, by kernel</source>
        <translation>בלי עוזרים, איתם ו-adaptive, לפי kernel</translation>
    </message>
    <message>
        <source>a1</source>
        <translation>a1</translation>
    </message>
    <message>
        <source>a2</source>
        <translation>a2</translation>
    </message>
    <message>
        <source>h1</source>
        <translation>h1</translation>
    </message>
    <message>
        <source>h2</source>
        <translation>h2</translation>
    </message>
    <message>
        <source>b1</source>
        <translation>b1</translation>
    </message>
    <message>
        <source>b2</source>
        <translation>b2</translation>
    </message>
    <message>
        <source>r1</source>
        <translation>r1</translation>
    </message>
    <message>
        <source>r2</source>
        <translation>r2</translation>
    </message>
    <message>
        <source>b1+r1</source>
        <translation>b1+r1</translation>
    </message>
    <message>
        <source>Speed-up against bandwidth</source>
        <translation>ה-speed-up לפי רוחב הפס</translation>
    </message>
    <message>
        <source>Abort rate against bandwidth</source>
        <translation>שיעור הביטולים לפי רוחב הפס</translation>
    </message>
    <message>
        <source>Helpers&apos; speed-up</source>
        <translation>ה-speed-up של העוזרים</translation>
    </message>
    <message>
        <source>Adaptive over the better fixed mode, at worst</source>
        <translation>תוספת הזמן המרבית של adaptive על המצב הקבוע העדיף</translation>
    </message>
    <message>
        <source>strict: time</source>
        <translation>strict: זמן</translation>
    </message>
    <message>
        <source>strict: aborts</source>
        <translation>strict: ביטולים</translation>
    </message>
    <message>
        <source>helper: time</source>
        <translation>helper: זמן</translation>
    </message>
    <message>
        <source>helper: aborts</source>
        <translation>helper: ביטולים</translation>
    </message>
    <message>
        <source>adaptive: time</source>
        <translation>adaptive: זמן</translation>
    </message>
    <message>
        <source>adaptive: aborts</source>
        <translation>adaptive: ביטולים</translation>
    </message>
    <message>
        <source>batched: time</source>
        <translation>batched: זמן</translation>
    </message>
    <message>
        <source>batched: aborts</source>
        <translation>batched: ביטולים</translation>
    </message>
    <message>
        <source>volatile: time</source>
        <translation>volatile: זמן</translation>
    </message>
    <message>
        <source>volatile: aborts</source>
        <translation>volatile: ביטולים</translation>
    </message>
    <message>
        <source>Helpers</source>
        <translation>עוזרים</translation>
    </message>
    <message>
        <source>Bank transfers with helpers on the capped medium. Points are the fastest repeat; dashed lines are computed from the settings.</source>
        <translation>העברות בנקאיות עם עוזרים, על המדיום המוגבל (capped). הנקודות הן החזרה המהירה ביותר; הקווים המקווקווים מחושבים מההגדרות.</translation>
    </message>
    <message>
        <source>Persist bandwidth and Little&apos;s lines</source>
        <translation>רוחב פס ההתמדה וקווי Little</translation>
    </message>
    <message>
        <source>Little&apos;s lines cross at</source>
        <translation>מפגש קווי Little</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>קצב מרבי</translation>
    </message>
    <message>
        <source>Ring size</source>
        <translation>גודל הטבעת</translation>
    </message>
    <message>
        <source>The cuts are emulated, evenly through one real run. The bars and totals are of the middle one. A violation is a cut after which recovery is wrong.</source>
        <translation>ההפסקות מדומות, במרווחים שווים לאורך הרצה אמיתית אחת. העמודות והסכומים הם של ההפסקה האמצעית. הפרה היא הפסקה שהשחזור אחריה שגוי.</translation>
    </message>
    <message>
        <source>Both are always tried; this picks the summary&apos;s violations. prefix replays up to the first gap, and complete every whole record.</source>
        <translation>שני הכללים נבדקים תמיד; ההגדרה קובעת לפי איזה מהם נספרות ההפרות בסיכום. הכלל prefix מבצע מחדש עד הפער הראשון, והכלל complete מבצע מחדש כל רשומה שלמה.</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>שחזור</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>הפסקות</translation>
    </message>
    <message>
        <source>Transactions</source>
        <translation>טרנזקציות</translation>
    </message>
    <message>
        <source>What the cut left</source>
        <translation>מה נותר אחרי ההפסקה</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>אושרו</translation>
    </message>
    <message>
        <source>Durable</source>
        <translation>עמידות</translation>
    </message>
    <message>
        <source>Kept by prefix</source>
        <translation>נשמרו ב-prefix</translation>
    </message>
    <message>
        <source>Kept by complete</source>
        <translation>נשמרו ב-complete</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>ספירה</translation>
    </message>
    <message>
        <source>Counts at each cut</source>
        <translation>הספירות בכל הפסקה</translation>
    </message>
    <message>
        <source>Moment of the cut</source>
        <translation>רגע ההפסקה</translation>
    </message>
    <message>
        <source>prefix</source>
        <translation>prefix</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>complete</translation>
    </message>
    <message>
        <source>The bank&apos;s total at each cut</source>
        <translation>הסכום בבנק בכל הפסקה</translation>
    </message>
    <message>
        <source>Total after − total before</source>
        <translation>הסכום אחרי − הסכום לפני</translation>
    </message>
    <message>
        <source>transactions</source>
        <translation>טרנזקציות</translation>
    </message>
    <message>
        <source>Bank&apos;s total before</source>
        <translation>הסכום בבנק לפני</translation>
    </message>
    <message>
        <source>After prefix</source>
        <translation>אחרי prefix</translation>
    </message>
    <message>
        <source>After complete</source>
        <translation>אחרי complete</translation>
    </message>
    <message>
        <source>Violations, chosen rule</source>
        <translation>הפרות, הכלל שנבחר</translation>
    </message>
    <message>
        <source>Violations, prefix</source>
        <translation>הפרות, prefix</translation>
    </message>
    <message>
        <source>Violations, complete</source>
        <translation>הפרות, complete</translation>
    </message>
    <message>
        <source>Power cut</source>
        <translation>הפסקת חשמל</translation>
    </message>
    <message>
        <source>A worker logs bank transfers to a file on tmpfs, slowed to last 0.8 s. It gets SIGKILL once a quarter are durable, and a new process recovers from the file.</source>
        <translation>תוכנית מדידה רושמת העברות בנקאיות ליומן בקובץ על tmpfs, ומואטת כך שתימשך 0.8 s. היא מקבלת SIGKILL ברגע שרבע מההעברות עמידות, ותהליך חדש מבצע שחזור מהקובץ.</translation>
    </message>
    <message>
        <source>Real cut</source>
        <translation>הפסקה אמיתית</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>פעולות</translation>
    </message>
    <message>
        <source>loads</source>
        <translation>טעינות</translation>
    </message>
    <message>
        <source>coalesced loads</source>
        <translation>טעינות coalesced</translation>
    </message>
    <message>
        <source>scattered loads from one block</source>
        <translation>טעינות scattered מ-block אחד</translation>
    </message>
    <message>
        <source>scattered loads</source>
        <translation>טעינות scattered</translation>
    </message>
    <message>
        <source>a load and 32 FMAs</source>
        <translation>טעינה ו-32 פקודות FMA</translation>
    </message>
    <message>
        <source>a load and 128 FMAs</source>
        <translation>טעינה ו-128 פקודות FMA</translation>
    </message>
    <message>
        <source>%1 loads</source>
        <translation>טעינות %1</translation>
    </message>
    <message>
        <source>%1 loads from one block</source>
        <translation>טעינות %1 מ-block אחד</translation>
    </message>
    <message>
        <source>Bytes per thread</source>
        <translation>בתים לכל thread</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>Threads לכל block</translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation>אוגרים לכל thread</translation>
    </message>
    <message>
        <source>Shared bytes per block</source>
        <translation>בתי shared memory לכל block</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an instruction.</source>
        <translation>&quot;%1&quot; אינה פקודה.</translation>
    </message>
    <message>
        <source>Warps per SM</source>
        <translation>Warps לכל SM</translation>
    </message>
    <message>
        <source>Stall per instruction</source>
        <translation>Stall לפקודה</translation>
    </message>
    <message>
        <source>%1 warps per SM</source>
        <translation>%1 warps לכל SM</translation>
    </message>
    <message>
        <source>%1 FMAs per load</source>
        <translation>%1 FMA לטעינה</translation>
    </message>
    <message>
        <source>The need for warps is still rising where the sweep ends, so the cusp lies beyond it.</source>
        <translation>הצורך ב-warps עדיין עולה בסוף הסריקה, ולכן ה-cusp נמצא מעבר לה.</translation>
    </message>
    <message>
        <source>The last thing that it printed was: %1</source>
        <translation>הדבר האחרון שהודפס היה: %1</translation>
    </message>
    <message>
        <source>The sweep is incomplete: the usable points number %1, and end at %2 warps. Go on to 32 warps, and check the output for rates that are zero, negative or no number.</source>
        <translation>הסריקה אינה שלמה: מספר הנקודות השמישות הוא %1, והן מסתיימות ב-%2 warps. המשיכו עד 32 warps, וחפשו בפלט קצבים שהם אפס, שליליים או שאינם מספר.</translation>
    </message>
    <message>
        <source>It compiles. Only a run can show whether it measures correctly.</source>
        <translation>הקוד עובר הידור. רק הרצה תראה אם הוא מודד נכון.</translation>
    </message>
    <message>
        <source>per cycle</source>
        <translation>למחזור</translation>
    </message>
    <message>
        <source>per ns</source>
        <translation>ל-ns</translation>
    </message>
    <message>
        <source>bytes per warp</source>
        <translation>בתים לכל warp</translation>
    </message>
    <message>
        <source>threads per warp</source>
        <translation>threads לכל warp</translation>
    </message>
    <message>
        <source>instruction per warp</source>
        <translation>פקודה לכל warp</translation>
    </message>
    <message>
        <source>warps per SM</source>
        <translation>warps לכל SM</translation>
    </message>
    <message>
        <source>The number of launches in each timed loop.</source>
        <translation>מספר ה-launches בכל לולאה נמדדת.</translation>
    </message>
    <message>
        <source>Time per launch</source>
        <translation>זמן לכל launch</translation>
    </message>
    <message>
        <source>Sync after each launch</source>
        <translation>סנכרון אחרי כל launch</translation>
    </message>
    <message>
        <source>Time per launch through the loop</source>
        <translation>זמן לכל launch לאורך הלולאה</translation>
    </message>
    <message>
        <source>Work per kernel</source>
        <translation>עבודה לכל kernel</translation>
    </message>
    <message>
        <source>The number of launches, N, that the figures are for.</source>
        <translation>מספר ה-launches, N, שהמדדים מתייחסים אליו.</translation>
    </message>
    <message>
        <source>How often that N is timed.</source>
        <translation>כמה פעמים נמדד ה-N הזה.</translation>
    </message>
    <message>
        <source>How often every other N is timed.</source>
        <translation>כמה פעמים נמדד כל N אחר.</translation>
    </message>
    <message>
        <source>Cost to build ÷ saving per replay</source>
        <translation>עלות הבנייה ÷ החיסכון בכל replay</translation>
    </message>
    <message>
        <source>Time removed per launch</source>
        <translation>זמן שנחסך לכל launch</translation>
    </message>
    <message>
        <source>It is made smaller if the GPU has less free memory.</source>
        <translation>הוא מוקטן אם ל-GPU יש פחות זיכרון פנוי.</translation>
    </message>
    <message>
        <source>The number of loads in each timed walk.</source>
        <translation>מספר הטעינות בכל מעבר נמדד.</translation>
    </message>
    <message>
        <source>How often each buffer size is timed.</source>
        <translation>כמה פעמים נמדד כל גודל של חוצץ.</translation>
    </message>
    <message>
        <source>Buffer size</source>
        <translation>גודל החוצץ</translation>
    </message>
    <message>
        <source>Time per load</source>
        <translation>זמן לטעינה</translation>
    </message>
    <message>
        <source>DRAM, as a time</source>
        <translation>DRAM, ביחידות זמן</translation>
    </message>
    <message>
        <source>How often each number of warps is timed.</source>
        <translation>כמה פעמים נמדד כל מספר של warps.</translation>
    </message>
    <message>
        <source>Little&apos;s law: in flight ÷ latency</source>
        <translation>חוק Little: בטיסה ÷ latency</translation>
    </message>
    <message>
        <source>Little&apos;s law: peak rate</source>
        <translation>חוק Little: קצב שיא</translation>
    </message>
    <message>
        <source>32 FMAs per load</source>
        <translation>32 FMA לטעינה</translation>
    </message>
    <message>
        <source>128 FMAs per load</source>
        <translation>128 FMA לטעינה</translation>
    </message>
    <message>
        <source>Little&apos;s law: warps ÷ latency</source>
        <translation>חוק Little: מספר ה-warps ÷ latency</translation>
    </message>
    <message>
        <source>Throughput per SM</source>
        <translation>Throughput לכל SM</translation>
    </message>
    <message>
        <source>FMAs: needed</source>
        <translation>פקודות FMA: נדרשים</translation>
    </message>
    <message>
        <source>Loads: needed</source>
        <translation>טעינות: נדרשים</translation>
    </message>
    <message>
        <source>32 FMAs per load: latency</source>
        <translation>32 FMA לטעינה: latency</translation>
    </message>
    <message>
        <source>32 FMAs per load: peak rate</source>
        <translation>32 FMA לטעינה: קצב שיא</translation>
    </message>
    <message>
        <source>32 FMAs per load: needed</source>
        <translation>32 FMA לטעינה: נדרשים</translation>
    </message>
    <message>
        <source>128 FMAs per load: latency</source>
        <translation>128 FMA לטעינה: latency</translation>
    </message>
    <message>
        <source>128 FMAs per load: peak rate</source>
        <translation>128 FMA לטעינה: קצב שיא</translation>
    </message>
    <message>
        <source>128 FMAs per load: needed</source>
        <translation>128 FMA לטעינה: נדרשים</translation>
    </message>
    <message>
        <source>The warps needed are one warp&apos;s measured latency × the lower of the peak rates that memory and arithmetic allow. Points are the fastest repeat; whiskers reach the slowest.</source>
        <translation>מספר ה-warps הנדרשים הוא ה-latency שנמדד ל-warp אחד × הנמוך מבין קצבי השיא שהזיכרון והחישוב מאפשרים. הנקודות הן החזרה המהירה ביותר, וקווי הטווח מגיעים עד האיטית ביותר.</translation>
    </message>
    <message>
        <source>How often each mix is timed.</source>
        <translation>כמה פעמים נמדד כל תמהיל.</translation>
    </message>
    <message>
        <source>Warps needed</source>
        <translation>warps נדרשים</translation>
    </message>
    <message>
        <source>The most that an SM holds</source>
        <translation>המרב ש-SM מחזיק</translation>
    </message>
    <message>
        <source>Warps needed against FMAs per load</source>
        <translation>מספר ה-warps הנדרשים כתלות במספר ה-FMA לטעינה</translation>
    </message>
    <message>
        <source>FMAs per load</source>
        <translation>פקודות FMA לטעינה</translation>
    </message>
    <message>
        <source>A full SM</source>
        <translation>SM מלא</translation>
    </message>
    <message>
        <source>Little&apos;s bound</source>
        <translation>חסם Little</translation>
    </message>
    <message>
        <source>What a full SM reaches</source>
        <translation>מה משיג SM מלא</translation>
    </message>
    <message>
        <source>FMAs per load at the cusp</source>
        <translation>פקודות FMA לטעינה ב-cusp</translation>
    </message>
    <message>
        <source>Needed at the cusp</source>
        <translation>נדרשים ב-cusp</translation>
    </message>
    <message>
        <source>Loads alone need</source>
        <translation>נדרשים לטעינות לבדן</translation>
    </message>
    <message>
        <source>FMAs alone need</source>
        <translation>נדרשים ל-FMA לבד</translation>
    </message>
    <message>
        <source>The cusp</source>
        <translation>ה-cusp</translation>
    </message>
    <message>
        <source>Throughput with independent and dependent loads</source>
        <translation>ה-throughput בטעינות בלתי תלויות ובטעינות תלויות</translation>
    </message>
    <message>
        <source>How often each timing is repeated.</source>
        <translation>כמה פעמים חוזרים על כל מדידת זמן.</translation>
    </message>
    <message>
        <source>Loads from one warp per SM</source>
        <translation>טעינות מ-warp אחד לכל SM</translation>
    </message>
    <message>
        <source>Peak rate of warp FMAs per SM</source>
        <translation>קצב השיא של פקודות warp מסוג FMA לכל SM</translation>
    </message>
    <message>
        <source>The bandwidth of the capped and delay media. The host&apos;s bandwidth is measured.</source>
        <translation>רוחב הפס של המדיומים capped ו-delay. רוחב הפס של ה-host נמדד.</translation>
    </message>
    <message>
        <source>On the capped medium, the time from serving a write until it is durable.</source>
        <translation>במדיום capped, הזמן מהטיפול בכתיבה ועד שהיא עמידה.</translation>
    </message>
    <message>
        <source>On the capped medium, a write costs a whole number of these units.</source>
        <translation>במדיום capped, כתיבה עולה מספר שלם של יחידות כאלה.</translation>
    </message>
    <message>
        <source>The address-value pairs that each block&apos;s ring holds. A transfer writes 2.</source>
        <translation>מספר זוגות הכתובת והערך שמחזיקה הטבעת של כל block. העברה כותבת 2.</translation>
    </message>
    <message>
        <source>The worker warps per block, not counting its helper warp.</source>
        <translation>מספר ה-warps העובדים בכל block, בלי ה-helper warp שלו.</translation>
    </message>
    <message>
        <source>There is at most one block per SM, which is what 0 gives.</source>
        <translation>יש לכל היותר block אחד לכל SM, וזה מה שהערך 0 נותן.</translation>
    </message>
    <message>
        <source>The number of accounts or buckets. Fewer mean more contention; 0 gives the paper&apos;s size.</source>
        <translation>מספר החשבונות או הדליים. ככל שהם מעטים יותר, התחרות גדלה; 0 נותן את הגודל שבמאמר.</translation>
    </message>
    <message>
        <source>The number of transactions or triangles. 0 gives the paper&apos;s size, or fewer if there are few accounts.</source>
        <translation>מספר הטרנזקציות או המשולשים. 0 נותן את הגודל שבמאמר, או פחות אם יש מעט חשבונות.</translation>
    </message>
    <message>
        <source>How often each run is timed, after a warm-up.</source>
        <translation>כמה פעמים נמדדת כל הרצה, אחרי חימום.</translation>
    </message>
    <message>
        <source>Time per commit</source>
        <translation>זמן לכל אישור</translation>
    </message>
    <message>
        <source>Time until durable</source>
        <translation>זמן עד לעמידות</translation>
    </message>
    <message>
        <source>Attempts that abort</source>
        <translation>ניסיונות שמתבטלים</translation>
    </message>
    <message>
        <source>Time relative to helpers off</source>
        <translation>זמן ביחס להרצה בלי עוזרים</translation>
    </message>
    <message>
        <source>Speed-up over strict</source>
        <translation>ה-speed-up לעומת strict</translation>
    </message>
    <message>
        <source>Little&apos;s law: all the rings ÷ latency</source>
        <translation>חוק Little: כל הטבעות ÷ latency</translation>
    </message>
    <message>
        <source>Little&apos;s law: the medium&apos;s cap</source>
        <translation>חוק Little: תקרת המדיום</translation>
    </message>
    <message>
        <source>Ring size per block</source>
        <translation>גודל הטבעת לכל block</translation>
    </message>
    <message>
        <source>Each cut is recovered under both rules.</source>
        <translation>אחרי כל הפסקה מתבצע שחזור לפי שני הכללים.</translation>
    </message>
    <message>
        <source>a load and 44 FMAs</source>
        <translation>טעינה ו-44 פקודות FMA</translation>
    </message>
    <message>
        <source>Best throughput</source>
        <translation>ה-throughput הטוב ביותר</translation>
    </message>
    <message>
        <source>Latency with one load per SM</source>
        <translation>ה-latency עם טעינה אחת לכל SM</translation>
    </message>
    <message>
        <source>Check the GPU command. To build the worker, run scripts/setup cuda, which needs no GPU, and start scripts/run again.</source>
        <translation>בדקו את פקודת ה-GPU. כדי לבנות את תוכנית המדידה, הריצו scripts/setup cuda, שאינו דורש GPU, והפעילו שוב את scripts/run.</translation>
    </message>
    <message>
        <source>In a clone, scripts/setup cuda installs nvcc, cuobjdump and nvdisasm, with or without a GPU. Otherwise install the CUDA toolkit, 12.0 or later, where the worker runs.</source>
        <translation>בעותק של המאגר, scripts/setup cuda מתקין את nvcc, את cuobjdump ואת nvdisasm, עם GPU או בלעדיו. אחרת, התקינו את ערכת הכלים של CUDA, בגרסה 12.0 ומעלה, במקום שבו רצה תוכנית המדידה.</translation>
    </message>
    <message>
        <source>Give a file with only the kernels that you want explained.</source>
        <translation>תנו קובץ שיש בו רק ה-kernels שתרצו שיוסברו.</translation>
    </message>
    <message>
        <source>There are more than %1 kernels.</source>
        <translation>יש יותר מ-%1 kernels.</translation>
    </message>
    <message>
        <source>A kernel has more than %1 instructions.</source>
        <translation>באחד ה-kernels יש יותר מ-%1 פקודות.</translation>
    </message>
    <message>
        <source>The machine code is from before compute capability 7.0, or is not whole.</source>
        <translation>קוד המכונה קודם ל-compute capability 7.0, או שאינו שלם.</translation>
    </message>
    <message>
        <source>Give the source, or build it for a newer card.</source>
        <translation>תנו את קוד המקור, או בנו אותו לכרטיס חדש יותר.</translation>
    </message>
    <message>
        <source>The listing of the machine code is longer than %1 MiB.</source>
        <translation>תדפיס קוד המכונה ארוך מ-%1 MiB.</translation>
    </message>
    <message>
        <source>Sort the indices or the data, so that neighbouring threads use neighbouring addresses.</source>
        <translation>מיינו את האינדקסים או את הנתונים, כך ש-threads שכנים ישתמשו בכתובות שכנות.</translation>
    </message>
    <message>
        <source>Launch more warps: %1 blocks of %2 threads fill the GPU.</source>
        <translation>שגרו יותר warps: כדי למלא את ה-GPU נדרשים %1 blocks, ובכל אחד מהם %2 threads.</translation>
    </message>
    <message>
        <source>Use blocks of %1 threads.</source>
        <translation>השתמשו ב-blocks של %1 threads.</translation>
    </message>
    <message>
        <source>Use less shared memory, to make room for %1 warps per SM.</source>
        <translation>השתמשו בפחות shared memory, כדי לפנות מקום ל-%1 warps לכל SM.</translation>
    </message>
    <message>
        <source>Use fewer registers without spilling, to make room for %1 warps per SM.</source>
        <translation>השתמשו בפחות אוגרים בלי שיגלשו לזיכרון, כדי לפנות מקום ל-%1 warps לכל SM.</translation>
    </message>
    <message>
        <source>Keep %1 times as many asynchronous copies in flight, with more stages or larger ones.</source>
        <translation>החזיקו בטיסה פי %1 העתקות אסינכרוניות, בעזרת שלבים רבים יותר או גדולים יותר.</translation>
    </message>
    <message>
        <source>Registers cannot hold much more. Keep %1 times the bytes in flight by copying to shared memory with cp.async.</source>
        <translation>האוגרים אינם יכולים להכיל הרבה יותר. החזיקו בטיסה פי %1 בתים, על ידי העתקה ל-shared memory בעזרת cp.async.</translation>
    </message>
    <message>
        <source>Work on %1 independent values in each thread, so that one&apos;s instructions fill the other&apos;s waits.</source>
        <translation>עבדו על %1 ערכים בלתי תלויים בכל thread, כך שהפקודות של האחד ימלאו את ההמתנות של האחר.</translation>
    </message>
    <message>
        <source>Mark the pointers __restrict__, or load all the elements before storing any.</source>
        <translation>סמנו את המצביעים ב-__restrict__, או טענו את כל האיברים לפני כתיבת הראשון שבהם.</translation>
    </message>
    <message>
        <source>Test the bounds once for %1 elements, load them all, and only then use them.</source>
        <translation>בדקו את הגבולות פעם אחת לכל %1 איברים, טענו את כולם, ורק אז השתמשו בהם.</translation>
    </message>
    <message>
        <source>Let the compiler spend registers on loads, with __launch_bounds__(%1, 1).</source>
        <translation>הרשו למהדר להקדיש אוגרים לטעינות, בעזרת __launch_bounds__(%1, 1).</translation>
    </message>
    <message>
        <source>Follow %1 times as many indices at once: load them all first, and then what they point to.</source>
        <translation>עקבו אחר פי %1 אינדקסים בבת אחת: טענו תחילה את כולם, ואחר כך את מה שהם מצביעים עליו.</translation>
    </message>
    <message>
        <source>Handle %1 times as many elements in each pass, and load them all before using any.</source>
        <translation>טפלו בפי %1 איברים בכל מעבר, וטענו את כולם לפני השימוש בראשון שבהם.</translation>
    </message>
    <message>
        <source>Give each thread %1 times as many elements, and load them all before using any.</source>
        <translation>תנו לכל thread פי %1 איברים, וטענו את כולם לפני השימוש בראשון שבהם.</translation>
    </message>
    <message>
        <source>Move %1 bytes per thread in each access, with a vector type such as float4 or int4.</source>
        <translation>העבירו %1 בתים לכל thread בכל גישה, בעזרת טיפוס וקטורי כמו float4 או int4.</translation>
    </message>
    <message>
        <source>Compute in float where double is not needed. A constant such as 0.5 is a double unless it ends in f.</source>
        <translation>חשבו ב-float היכן שאין צורך ב-double. קבוע כמו 0.5 הוא double, אלא אם הוא מסתיים ב-f.</translation>
    </message>
    <message>
        <source>one warp per SM</source>
        <translation>warp אחד לכל SM</translation>
    </message>
    <message>
        <source>Its warps wait for one another at a barrier or a fence (%1).</source>
        <translation>ה-warps שלו ממתינים זה לזה ב-barrier או ב-fence (%1).</translation>
    </message>
    <message>
        <source>It uses atomics (%1), whose speed depends on how often threads meet.</source>
        <translation>הוא משתמש בפעולות אטומיות (%1), שמהירותן תלויה בתדירות שבה threads נפגשים.</translation>
    </message>
    <message>
        <source>It uses the tensor cores.</source>
        <translation>הוא משתמש ב-Tensor Cores.</translation>
    </message>
    <message>
        <source>It keeps an array or spilled registers in local memory (%1), which lives in the caches.</source>
        <translation>הוא מחזיק מערך, או אוגרים שגלשו, ב-local memory (%1), שנמצא במטמונים.</translation>
    </message>
    <message>
        <source>It reads textures or surfaces (%1), which go through a cache of their own.</source>
        <translation>הוא קורא textures או surfaces (%1), שעוברים דרך מטמון משלהם.</translation>
    </message>
    <message>
        <source>It has bulk copies (%1), which the model does not cover.</source>
        <translation>יש בו העתקות bulk (%1), שהמודל אינו מכסה.</translation>
    </message>
    <message>
        <source>It prefetches or otherwise steers the caches (%1).</source>
        <translation>הוא מבצע prefetch או מכוון את המטמונים בדרך אחרת (%1).</translation>
    </message>
    <message>
        <source>It jumps to a computed address (%1).</source>
        <translation>הוא קופץ לכתובת מחושבת (%1).</translation>
    </message>
    <message>
        <source>It uses %1, which the model does not cover.</source>
        <translation>הוא משתמש ב-%1, שהמודל אינו מכסה.</translation>
    </message>
    <message>
        <source>It has an instruction that this release does not know: %1</source>
        <translation>יש בו פקודה שהגרסה הזאת אינה מכירה: %1</translation>
    </message>
    <message>
        <source>It calls a function that cannot be followed, such as printf.</source>
        <translation>הוא קורא לפונקציה שאי אפשר לעקוב אחריה, כמו printf.</translation>
    </message>
    <message>
        <source>It branches on data, so what a warp does is not known until it runs.</source>
        <translation>הוא מסתעף לפי הנתונים, ולכן אי אפשר לדעת מה יעשה warp עד שירוץ.</translation>
    </message>
    <message>
        <source>An address comes from shared memory or from arithmetic that is not followed.</source>
        <translation>אחת הכתובות מגיעה מ-shared memory או מחישוב שאין אחריו מעקב.</translation>
    </message>
    <message>
        <source>It comes back to the same data, so its speed depends on what stays in the caches.</source>
        <translation>הוא חוזר לאותם נתונים, ולכן מהירותו תלויה במה שנשאר במטמונים.</translation>
    </message>
    <message>
        <source>Other warps or later passes use the rest of each sector, so its speed depends on what stays in the caches.</source>
        <translation>warps אחרים או מעברים מאוחרים יותר משתמשים בשאר כל sector, ולכן מהירותו תלויה במה שנשאר במטמונים.</translation>
    </message>
    <message>
        <source>Its warps do different amounts of work.</source>
        <translation>ה-warps שלו מבצעים כמויות שונות של עבודה.</translation>
    </message>
    <message>
        <source>It runs for long without settling into a loop whose passes are alike.</source>
        <translation>הוא רץ זמן רב בלי להתייצב בלולאה שמעבריה דומים זה לזה.</translation>
    </message>
    <message>
        <source>It has another long loop here, and the model follows only one. Put a loop into a kernel of its own to have it explained.</source>
        <translation>יש לו כאן לולאה ארוכה נוספת, והמודל עוקב רק אחר אחת. כדי לקבל הסבר על לולאה, העבירו אותה ל-kernel משלה.</translation>
    </message>
    <message>
        <source>With these arguments, a typical warp neither reads nor writes global memory.</source>
        <translation>עם הארגומנטים האלה, warp טיפוסי אינו קורא מ-global memory ואינו כותב אליו.</translation>
    </message>
    <message>
        <source>A block of this size needs more registers or shared memory than an SM has.</source>
        <translation>block בגודל כזה דורש יותר אוגרים או shared memory ממה שיש ל-SM.</translation>
    </message>
    <message>
        <source>It moves so few bytes that they can stay in the L2, and the launch itself may take most of the time. Give it data of several times the L2.</source>
        <translation>הוא מעביר כל כך מעט בתים שהם יכולים להישאר ב-L2, וייתכן שהשיגור עצמו לוקח את רוב הזמן. תנו לו נתונים שגדולים פי כמה מה-L2.</translation>
    </message>
    <message>
        <source>Latency limits it: too little is in flight to keep the GPU busy.</source>
        <translation>ה-latency מגביל אותו: מעט מדי נמצא בטיסה מכדי להעסיק את ה-GPU.</translation>
    </message>
    <message>
        <source>Latency limits it: each instruction waits for the one before, and too few warps fill the gaps.</source>
        <translation>ה-latency מגביל אותו: כל פקודה ממתינה לקודמתה, ומעט מדי warps ממלאים את הפערים.</translation>
    </message>
    <message>
        <source>The memory&apos;s bandwidth limits it, so only moving fewer bytes would make it much faster.</source>
        <translation>רוחב הפס של הזיכרון מגביל אותו, ולכן רק העברה של פחות בתים תאיץ אותו בהרבה.</translation>
    </message>
    <message>
        <source>Arithmetic limits it: the schedulers, or one of their units, are busy most of the time.</source>
        <translation>החישוב מגביל אותו: ה-schedulers, או אחת היחידות שלהם, עסוקים רוב הזמן.</translation>
    </message>
    <message>
        <source>Uncoalesced access limits it: the memory system spends its time on bytes that the warp did not ask for.</source>
        <translation>גישה שאינה coalesced מגבילה אותו: מערכת הזיכרון מבזבזת את זמנה על בתים שה-warp לא ביקש.</translation>
    </message>
    <message>
        <source>Block turnover limits it: its blocks are so short that the SM spends much of its time replacing them.</source>
        <translation>תחלופת ה-blocks מגבילה אותו: ה-blocks שלו קצרים כל כך, שה-SM מקדיש חלק ניכר מזמנו להחלפתם.</translation>
    </message>
    <message>
        <source>The model predicts %1 GB/s at %2. That is %3% of the %4 GB/s that these instructions and accesses allow.</source>
        <translation>המודל מנבא %1 GB/s עם %2. אלה %3% מתוך %4 GB/s שהפקודות והגישות האלה מאפשרות.</translation>
    </message>
    <message>
        <source>Its hot loop moves no bytes. The model predicts that an SM issues %1 of its 4 instructions per cycle at %2.</source>
        <translation>הלולאה החמה שלו אינה מעבירה בתים. המודל מנבא ש-SM מנפיק %1 מתוך 4 הפקודות האפשריות למחזור, עם %2.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The model does not apply to this kernel, so there is no predicted speed.</source>
        <translation>המודל אינו חל על ה-kernel הזה, ולכן אין ניבוי מהירות.</translation>
    </message>
    <message>
        <source>A warp&apos;s store touches %1 sectors of 32 bytes, where %2 would hold its data.</source>
        <translation>כתיבה של warp נוגעת ב-%1 sectors בני 32 בתים, אף שלנתוניה היה די ב-%2.</translation>
    </message>
    <message>
        <source>A warp&apos;s load touches %1 sectors of 32 bytes, where %2 would hold its data.</source>
        <translation>טעינה של warp נוגעת ב-%1 sectors בני 32 בתים, אף שלנתוניה היה די ב-%2.</translation>
    </message>
    <message>
        <source>Neighbouring threads do not use neighbouring addresses.</source>
        <translation>threads שכנים אינם משתמשים בכתובות שכנות.</translation>
    </message>
    <message>
        <source>Its address comes from loaded data, which is taken to point anywhere in a large array.</source>
        <translation>הכתובת שלה מגיעה מנתונים שנטענו, וההנחה היא שהם מצביעים למקום כלשהו במערך גדול.</translation>
    </message>
    <message>
        <source>Neighbouring threads are a whole row or stride apart, which is taken to be long.</source>
        <translation>בין threads שכנים מפרידים שורה שלמה או צעד שלם, וההנחה היא שהמרחק גדול.</translation>
    </message>
    <message>
        <source>Neighbouring threads are %1 bytes apart.</source>
        <translation>בין threads שכנים מפרידים %1 בתים.</translation>
    </message>
    <message>
        <source>A warp has up to %1 bytes of loads in flight, which makes at most %2 KB per SM. Little&apos;s law asks for %3 KB of loads and stores together, and queues raise that to about twice as much.</source>
        <translation>ל-warp יש עד %1 בתים של טעינות בטיסה, כלומר לכל היותר %2 KB לכל SM. חוק Little דורש %3 KB של טעינות וכתיבות יחד, והתורים מעלים את הדרישה בערך לכפליים.</translation>
    </message>
    <message>
        <source>This store may alias the next load, which has to wait for it. Of %1 loads, the compiler keeps %2 in flight.</source>
        <translation>ייתכן שהכתיבה הזאת חופפת לטעינה הבאה, שנאלצת להמתין לה. מתוך %1 טעינות, המהדר מחזיק %2 בטיסה.</translation>
    </message>
    <message>
        <source>Loads that come after this branch cannot start before it. Of %1 loads, the compiler keeps %2 in flight.</source>
        <translation>טעינות שבאות אחרי ההסתעפות הזאת אינן יכולות להתחיל לפניה. מתוך %1 טעינות, המהדר מחזיק %2 בטיסה.</translation>
    </message>
    <message>
        <source>A pass has %1 loads, and the compiler keeps %2 in flight, to save registers.</source>
        <translation>בכל מעבר יש %1 טעינות, והמהדר מחזיק %2 בטיסה, כדי לחסוך באוגרים.</translation>
    </message>
    <message>
        <source>This load needs the result of another for its address, so their latencies add up.</source>
        <translation>הכתובת של הטעינה הזאת תלויה בתוצאה של טעינה אחרת, ולכן ה-latencies שלהן מצטברים.</translation>
    </message>
    <message>
        <source>That is all that an SM can hold.</source>
        <translation>זה כל מה ש-SM יכול להכיל.</translation>
    </message>
    <message>
        <source>Its %1 registers per thread are the cap.</source>
        <translation>הגורם המגביל הוא %1 האוגרים לכל thread.</translation>
    </message>
    <message>
        <source>Its %1 bytes of shared memory per block are the cap.</source>
        <translation>הגורם המגביל הוא %1 הבתים של shared memory לכל block.</translation>
    </message>
    <message>
        <source>The cap is that an SM holds at most %1 blocks.</source>
        <translation>הגורם המגביל הוא ש-SM מכיל לכל היותר %1 blocks.</translation>
    </message>
    <message>
        <source>One more block would pass the SM&apos;s %1 warps.</source>
        <translation>block נוסף היה חורג מ-%1 ה-warps של ה-SM.</translation>
    </message>
    <message>
        <source>In blocks of %1 threads, there is room for %2. %3</source>
        <translation>ב-blocks של %1 threads יש מקום ל-%2. %3</translation>
    </message>
    <message>
        <source>Its __launch_bounds__ allow no block of more than %1 threads.</source>
        <translation>ה-__launch_bounds__ שלו אינו מתיר block של יותר מ-%1 threads.</translation>
    </message>
    <message>
        <source>The program&apos;s grid has work for only %1 of the %2 SMs.</source>
        <translation>ב-grid של התוכנית יש עבודה רק ל-%1 מתוך %2 ה-SMs.</translation>
    </message>
    <message>
        <source>The program&apos;s grid has only %1 blocks, which is %2.</source>
        <translation>ב-grid של התוכנית יש רק %1 blocks, כלומר %2.</translation>
    </message>
    <message>
        <source>As the program launches it, it took %1 µs, in which its threads read and wrote %2 GB/s.</source>
        <translation>כפי שהתוכנית משגרת אותו, הוא ארך %1 µs, ובזמן הזה ה-threads שלו קראו וכתבו %2 GB/s.</translation>
    </message>
    <message>
        <source>As the program launches it, it took %1 µs. The bytes that its threads move could not be counted.</source>
        <translation>כפי שהתוכנית משגרת אותו, הוא ארך %1 µs. לא היה אפשר לספור את הבתים שה-threads שלו מעבירים.</translation>
    </message>
    <message>
        <source>The prediction is up to %1% from the measurements. The model misses something about this kernel or its data, so trust the measurements.</source>
        <translation>הניבוי רחוק מהמדידות בעד %1%. המודל מחמיץ משהו ב-kernel הזה או בנתוניו, ולכן סמכו על המדידות.</translation>
    </message>
    <message>
        <source>Nsight Compute counted %1 MB to and from DRAM and an occupancy of %2%, with warps waiting for loads %3% of the time.</source>
        <translation>Nsight Compute ספר %1 MB אל ה-DRAM וממנו, ו-occupancy של %2%. ה-warps המתינו לטעינות %3% מהזמן.</translation>
    </message>
    <message>
        <source>Its blocks are taken to be %1 × %2 threads.</source>
        <translation>ההנחה היא שה-blocks שלו הם בני %1 × %2 threads.</translation>
    </message>
    <message>
        <source>The code was built for sm_%1. Built for this card, sm_%2, it may differ.</source>
        <translation>הקוד נבנה עבור sm_%1. אם ייבנה לכרטיס הזה, sm_%2, ייתכן שיהיה שונה.</translation>
    </message>
    <message>
        <source>This calibration has no figures for stores, sectors or blocks, so the model scales those of an H100. Calibrate again to measure them.</source>
        <translation>בכיול הזה אין נתונים על כתיבות, sectors או blocks, ולכן המודל מתאים את אלה של H100. כיילו שוב כדי למדוד אותם.</translation>
    </message>
    <message>
        <source>The format must be cu, ptx or cubin.</source>
        <translation>הפורמט חייב להיות cu, ptx או cubin.</translation>
    </message>
    <message>
        <source>Stores, wide loads and sectors</source>
        <translation>כתיבות, טעינות רחבות ו-sectors</translation>
    </message>
    <message>
        <source>Empty blocks</source>
        <translation>blocks ריקים</translation>
    </message>
    <message>
        <source>asking for shared memory</source>
        <translation>בקשת shared memory</translation>
    </message>
    <message>
        <source>The header %1 is too far from the file that includes it.</source>
        <translation>קובץ הכותרת %1 רחוק מדי מהקובץ שכולל אותו.</translation>
    </message>
    <message>
        <source>Linking</source>
        <translation>קישור</translation>
    </message>
    <message>
        <source>Nothing was measured, because the program cannot be linked. It has to be one file, and to need no library but CUDA&apos;s runtime.</source>
        <translation>דבר לא נמדד, כי אי אפשר לקשר את התוכנית. עליה להיות קובץ אחד, ולא להזדקק לשום ספרייה מלבד ה-runtime של CUDA.</translation>
    </message>
    <message>
        <source>Nothing was measured, because a launch failed with %1.</source>
        <translation>דבר לא נמדד, כי שיגור נכשל עם %1.</translation>
    </message>
    <message>
        <source>Nothing was measured, because the program was stopped after %1 s.</source>
        <translation>דבר לא נמדד, כי התוכנית נעצרה אחרי %1 s.</translation>
    </message>
    <message>
        <source>Nothing was measured, because the program did not end well. It is run with no arguments, in an empty folder.</source>
        <translation>דבר לא נמדד, כי התוכנית לא הסתיימה כראוי. היא מורצת בלי ארגומנטים, בתיקייה ריקה.</translation>
    </message>
    <message>
        <source>The program launched no kernel outside a graph, so nothing was measured.</source>
        <translation>התוכנית לא שיגרה שום kernel מחוץ ל-graph, ולכן דבר לא נמדד.</translation>
    </message>
    <message>
        <source>Running it with at most %1 warps per SM</source>
        <translation>הרצה עם %1 warps לכל SM לכל היותר</translation>
    </message>
    <message>
        <source>The program did not end well with at most %1 warps per SM, so it was not run with fewer.</source>
        <translation>התוכנית לא הסתיימה כראוי עם %1 warps לכל SM לכל היותר, ולכן לא הורצה עם פחות.</translation>
    </message>
    <message>
        <source>Nsight Compute is not installed, so there are no counts of bytes and stalls.</source>
        <translation>Nsight Compute אינו מותקן, ולכן אין ספירה של בתים ושל stalls.</translation>
    </message>
    <message>
        <source>Counting bytes and stalls</source>
        <translation>ספירת בתים ו-stalls</translation>
    </message>
    <message>
        <source>There are no counts of bytes and stalls. %1</source>
        <translation>אין ספירה של בתים ושל stalls. %1</translation>
    </message>
    <message>
        <source>A file and up to 100 headers have at most 2 MiB, and from 1 to 600 seconds to run.</source>
        <translation>קובץ ועד 100 קובצי כותרת מוגבלים ל-2 MiB, ולזמן ריצה של 1 עד 600 שניות.</translation>
    </message>
    <message>
        <source>Only a .cu file can be run, and that needs a device.</source>
        <translation>אפשר להריץ רק קובץ .cu, ולשם כך נדרש device.</translation>
    </message>
    <message>
        <source>There is no %1 on the PATH or in /usr/local/cuda/bin.</source>
        <translation>לא נמצא %1 ב-PATH או ב-/usr/local/cuda/bin.</translation>
    </message>
    <message>
        <source>A sum</source>
        <translation>סכום</translation>
    </message>
    <message>
        <source>An unrolled addition</source>
        <translation>חיבור בלולאה פרושה</translation>
    </message>
    <message>
        <source>One field of a struct</source>
        <translation>שדה אחד של struct</translation>
    </message>
    <message>
        <source>Small blocks</source>
        <translation>blocks קטנים</translation>
    </message>
    <message>
        <source>A polynomial</source>
        <translation>פולינום</translation>
    </message>
    <message>
        <source>A stencil</source>
        <translation>Stencil</translation>
    </message>
    <message>
        <source>instructions/cycle</source>
        <translation>פקודות/מחזור</translation>
    </message>
    <message>
        <source>Loads in flight per SM</source>
        <translation>טעינות בטיסה לכל SM</translation>
    </message>
    <message>
        <source>Reading in order</source>
        <translation>קריאה לפי הסדר</translation>
    </message>
    <message>
        <source>Writing in order</source>
        <translation>כתיבה לפי הסדר</translation>
    </message>
    <message>
        <source>Reading and writing at once</source>
        <translation>קריאה וכתיבה יחד</translation>
    </message>
    <message>
        <source>Latency among stores</source>
        <translation>Latency בין כתיבות</translation>
    </message>
    <message>
        <source>Warps for that latency</source>
        <translation>Warps עבור ה-latency הזה</translation>
    </message>
    <message>
        <source>Extra latency of a 16-byte load</source>
        <translation>תוספת latency של טעינה בת 16 בתים</translation>
    </message>
    <message>
        <source>Scattered sectors</source>
        <translation>Sectors מפוזרים</translation>
    </message>
    <message>
        <source>Time for an SM to ask for a line</source>
        <translation>הזמן שבו SM מבקש cache line</translation>
    </message>
    <message>
        <source>Time between an SM&apos;s blocks</source>
        <translation>הזמן בין blocks של SM</translation>
    </message>
    <message>
        <source>Time to replace a block</source>
        <translation>הזמן להחלפת block</translation>
    </message>
    <message>
        <source>This challenge needs a newer card</source>
        <translation>האתגר הזה דורש כרטיס חדש יותר</translation>
    </message>
    <message>
        <source>Choose another GPU, or play its recording.</source>
        <translation>בחרו GPU אחר, או הפעילו את ההקלטה שלו.</translation>
    </message>
    <message>
        <source>The model predicts that an SM issues %1 of its 4 instructions per cycle at %2, which moves %3 GB/s.</source>
        <translation>המודל מנבא ש-SM מנפיק %1 מתוך 4 הפקודות האפשריות למחזור עם %2, וכך מועברים %3 GB/s.</translation>
    </message>
    <message>
        <source>It needs compute capability %1.%2, and the %3 has %4.</source>
        <translation>נדרש compute capability %1.%2, ול-%3 יש %4.</translation>
    </message>
    <message>
        <source>The challenge&apos;s own files do not build: %1</source>
        <translation>הקבצים של האתגר עצמו אינם נבנים: %1</translation>
    </message>
    <message>
        <source>Tell whoever wrote it: latency-lab course check compiles them.</source>
        <translation>הודיעו למי שכתב אותו: latency-lab course check מהדר אותם.</translation>
    </message>
    <message>
        <source>Running the worked solution</source>
        <translation>הפתרון המלא רץ</translation>
    </message>
    <message>
        <source>Neither a challenge nor a dry run can be profiled.</source>
        <translation>אי אפשר להפיק פרופיל של אתגר או של הרצה יבשה.</translation>
    </message>
    <message>
        <source>the card&apos;s peak rate of FMAs</source>
        <translation>קצב השיא של FMAs בכרטיס</translation>
    </message>
    <message>
        <source>what a graph allows with one launch per step</source>
        <translation>מה ש-graph מאפשר עם שיגור אחד לכל צעד</translation>
    </message>
    <message>
        <source>a device-to-device copy on this card</source>
        <translation>קצב ההעתקה בתוך הכרטיס הזה</translation>
    </message>
    <message>
        <source>Try: %1 The model predicts %2× the speed.</source>
        <translation>נסו: %1 המודל מנבא מהירות גדולה פי %2.</translation>
    </message>
    <message>
        <source>Try: %1</source>
        <translation>נסו: %1</translation>
    </message>
    <message>
        <source>%1 was never written.</source>
        <translation>%1 לא נכתב כלל.</translation>
    </message>
    <message>
        <source>%1 is %2, and should be %3.</source>
        <translation>הערך של %1 הוא %2, והיה צריך להיות %3.</translation>
    </message>
    <message>
        <source>%1 Wrong elements: %2 of %3.</source>
        <translation>%1 איברים שגויים: %2 מתוך %3.</translation>
    </message>
    <message>
        <source>The harness calls %1, which your code does not define. Keep the starter&apos;s name and parameters.</source>
        <translation>מסגרת הבדיקה קוראת ל-%1, שהקוד שלכם אינו מגדיר. שמרו על השם ועל הפרמטרים שבקוד ההתחלתי.</translation>
    </message>
    <message>
        <source>The GPU has too little free memory for the challenge. Close programs that hold some, and run again.</source>
        <translation>ל-GPU אין די זיכרון פנוי לאתגר. סגרו תוכניות שמחזיקות בו, והריצו שוב.</translation>
    </message>
    <message>
        <source>The worked solution failed on this card, so there is nothing to mark against. %1</source>
        <translation>הפתרון המלא נכשל בכרטיס הזה, ולכן אין מול מה לבדוק. %1</translation>
    </message>
    <message>
        <source>A kernel used an address that is not its own, or is not aligned (%1). Look for an index beyond its array, and for a vector access that does not start at a multiple of its size.</source>
        <translation>kernel השתמש בכתובת שאינה שלו, או שאינה מיושרת (%1). חפשו אינדקס שחורג מהמערך שלו, או גישה וקטורית שאינה מתחילה בכפולה של גודלה.</translation>
    </message>
    <message>
        <source>A launch or a CUDA call failed with %1.</source>
        <translation>שיגור או קריאה ל-CUDA נכשלו עם %1.</translation>
    </message>
    <message>
        <source>The program ended before the harness had finished its checks.</source>
        <translation>התוכנית הסתיימה לפני שמסגרת הבדיקה השלימה את בדיקותיה.</translation>
    </message>
    <message>
        <source>It wrote to %1, outside the array of %2 elements. The size is no multiple of anything, so check the bounds of the last pass.</source>
        <translation>הקוד כתב אל %1, מחוץ למערך בן %2 האיברים. הגודל אינו כפולה של שום דבר, ולכן בדקו את הגבולות של המעבר האחרון.</translation>
    </message>
    <message>
        <source>It changed %1, which is an input.</source>
        <translation>הקוד שינה את %1, שהוא קלט.</translation>
    </message>
    <message>
        <source>%1 The first launch was right and a later one was not. Each launch has new inputs, so nothing can be kept from an earlier one. If nothing is, look for a race.</source>
        <translation>%1 השיגור הראשון היה נכון, ושיגור מאוחר יותר לא. לכל שיגור יש קלטים חדשים, ולכן אי אפשר לשמור דבר משיגור קודם. אם לא שמרתם, חפשו מרוץ.</translation>
    </message>
    <message>
        <source>%1 All the wrong ones are near the end, so the elements after the last whole pass were likely left out.</source>
        <translation>%1 כל האיברים השגויים קרובים לסוף, ולכן כנראה הושמטו האיברים שאחרי המעבר השלם האחרון.</translation>
    </message>
    <message>
        <source>%1 Likely some threads end early, or the loop&apos;s stride is longer than what a pass covers.</source>
        <translation>%1 כנראה חלק מה-threads מסיימים מוקדם, או שצעד הלולאה ארוך ממה שמעבר אחד מכסה.</translation>
    </message>
    <message>
        <source>%1 Likely some elements are left out or counted twice. Check the stride, and the elements after the last whole pass.</source>
        <translation>%1 כנראה חלק מהאיברים הושמטו או נספרו פעמיים. בדקו את צעד הלולאה, ואת האיברים שאחרי המעבר השלם האחרון.</translation>
    </message>
    <message>
        <source>%1 Likely a value comes from the wrong index, or a part of the arithmetic is changed or left out.</source>
        <translation>%1 כנראה ערך כלשהו מגיע מאינדקס שגוי, או שחלק מהחישוב שונה או הושמט.</translation>
    </message>
    <message>
        <source>The GPU went on working for %1 µs after the stream had ended, so the time would leave that work out. Launch into the stream that you are given, or make it wait for your own.</source>
        <translation>ה-GPU המשיך לעבוד %1 µs אחרי שה-stream הסתיים, ולכן הזמן לא היה כולל את העבודה הזאת. שגרו אל ה-stream שקיבלתם, או גרמו לו להמתין לשלכם.</translation>
    </message>
    <message>
        <source>It was far faster than the card can be, so it cannot have done all the work.</source>
        <translation>הקוד היה מהיר בהרבה ממה שהכרטיס מסוגל לו, ולכן לא ייתכן שביצע את כל העבודה.</translation>
    </message>
    <message>
        <source>Correct. It runs at %1 %2, which is %3% of the worked solution&apos;s rate and %4% of %5.</source>
        <translation>נכון. הקצב הוא %1 %2, כלומר %3% מקצב הפתרון המלא ו-%4% מתוך %5.</translation>
    </message>
    <message>
        <source>Points earned: %1 of %1. That is the top mark.</source>
        <translation>נקודות שהושגו: %1 מתוך %1. זה הציון הגבוה ביותר.</translation>
    </message>
    <message>
        <source>Points earned: %1 of %2. The next mark is at %3% of the worked solution&apos;s rate.</source>
        <translation>נקודות שהושגו: %1 מתוך %2. הציון הבא ניתן ב-%3% מקצב הפתרון המלא.</translation>
    </message>
    <message>
        <source>This is a recording, so it earns no marks.</source>
        <translation>זו הקלטה, ולכן היא אינה מזכה בנקודות.</translation>
    </message>
    <message>
        <source>This is a prediction: the model gives %1 %2 on the reference card. Nothing ran on a GPU, so the result was not checked and earns no marks.</source>
        <translation>זה ניבוי: המודל נותן %1 %2 בכרטיס הייחוס. דבר לא רץ על GPU, ולכן התוצאה לא נבדקה ואינה מזכה בנקודות.</translation>
    </message>
    <message>
        <source>It compiles. Run it to see how fast it is.</source>
        <translation>הקוד עובר הידור. הריצו אותו כדי לראות כמה הוא מהיר.</translation>
    </message>
    <message>
        <source>Launch overhead limits it: it launches %1 kernels and waits for the GPU %2 times, and each wait is a round trip.</source>
        <translation>ה-launch overhead מגביל אותו: הוא משגר %1 kernels וממתין ל-GPU %2 פעמים, וכל המתנה היא מסע הלוך ושוב.</translation>
    </message>
    <message>
        <source>Launch overhead limits it: the host launches %1 kernels one by one, and each is likely over before the next arrives.</source>
        <translation>ה-launch overhead מגביל אותו: ה-host משגר %1 kernels אחד אחד, וכל אחד מהם כנראה מסתיים לפני שהבא מגיע.</translation>
    </message>
    <message>
        <source>Launch overhead limits it: even in a graph, each of its %1 kernels has to end before the next can start.</source>
        <translation>ה-launch overhead מגביל אותו: גם בתוך graph, כל אחד מ-%1 ה-kernels שלו חייב להסתיים לפני שהבא יכול להתחיל.</translation>
    </message>
    <message>
        <source>Try: A stream runs its kernels in order, so leave the waits out.</source>
        <translation>נסו: stream מריץ את ה-kernels שלו לפי הסדר, ולכן השמיטו את ההמתנות.</translation>
    </message>
    <message>
        <source>Try: Capture the launches into a graph once, and replay that.</source>
        <translation>נסו: לכדו את השיגורים ל-graph פעם אחת, ובצעו לו replay.</translation>
    </message>
    <message>
        <source>The machine code is not explained, because there is no nvdisasm where it was built.</source>
        <translation>אין הסבר לקוד המכונה, כי אין nvdisasm במקום שבו נבנה.</translation>
    </message>
    <message>
        <source>A dry run saw no mistake. It used a stand-in for CUDA, on which no kernel runs, so there are no times.</source>
        <translation>הרצה יבשה לא מצאה טעות. היא השתמשה בתחליף ל-CUDA, שבו שום kernel אינו רץ, ולכן אין זמנים.</translation>
    </message>
    <message>
        <source>This was a dry run. It used a stand-in for CUDA, on which no kernel runs, so there are no times.</source>
        <translation>זו הייתה הרצה יבשה. היא השתמשה בתחליף ל-CUDA, שבו שום kernel אינו רץ, ולכן אין זמנים.</translation>
    </message>
    <message>
        <source>The program exited with an error. If it checks what a kernel wrote, that is to be expected here.</source>
        <translation>התוכנית יצאה עם שגיאה. אם היא בודקת מה kernel כתב, זה צפוי כאן.</translation>
    </message>
    <message>
        <source>A dry run cannot stand in for %1. Build the program to check it, or run it on a GPU.</source>
        <translation>להרצה יבשה אין תחליף ל-%1. בנו את התוכנית כדי לבדוק אותה, או הריצו אותה על GPU.</translation>
    </message>
    <message>
        <source>T FMA/s</source>
        <translation>T FMA/s</translation>
    </message>
    <message>
        <source>steps/ms</source>
        <translation>צעדים/ms</translation>
    </message>
    <message>
        <source>The code&apos;s result was wrong.</source>
        <translation>התוצאה של הקוד הייתה שגויה.</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>ניסיון</translation>
    </message>
    <message>
        <source>Share of the solution&apos;s rate</source>
        <translation>החלק מקצב הפתרון</translation>
    </message>
    <message>
        <source>This is the starter as it came, so it earns no marks.</source>
        <translation>זה הקוד ההתחלתי כפי שהתקבל, ולכן הוא אינו מזכה בנקודות.</translation>
    </message>
    <message>
        <source>The machine code is not explained, because this card could not be calibrated.</source>
        <translation>אין הסבר לקוד המכונה, כי לא היה אפשר לכייל את הכרטיס הזה.</translation>
    </message>
    <message>
        <source>The harness has its own main(), so take yours out.</source>
        <translation>למסגרת הבדיקה יש main() משלה, ולכן הסירו את שלכם.</translation>
    </message>
    <message>
        <source>A launch failed with %1. A block has from 1 to 1024 threads, and no more registers or shared memory than an SM has.</source>
        <translation>שיגור נכשל עם %1. ב-block יש בין 1 ל-1024 threads, ולא יותר אוגרים או shared memory ממה שיש ל-SM.</translation>
    </message>
    <message>
        <source>A capture failed with %1. Captured launches are written down and not run, so nothing may wait for them, and all must name the captured stream.</source>
        <translation>לכידה נכשלה עם %1. שיגורים שנלכדים נרשמים ואינם רצים, ולכן אסור להמתין להם, וכולם חייבים לציין את ה-stream הנלכד.</translation>
    </message>
    <message>
        <source>The launches are captured, but the graph is never launched, so nothing runs. Call cudaGraphLaunch.</source>
        <translation>השיגורים נלכדים, אבל ה-graph אינו משוגר כלל, ולכן דבר אינו רץ. קראו ל-cudaGraphLaunch.</translation>
    </message>
    <message>
        <source>Try: Build the graph at the first call only, and keep it in a static variable.</source>
        <translation>נסו: בנו את ה-graph רק בקריאה הראשונה, ושמרו אותו במשתנה static.</translation>
    </message>
    <message>
        <source>That would be %1% of the worked solution&apos;s recorded rate.</source>
        <translation>אלה היו %1% מהקצב המוקלט של הפתרון המלא.</translation>
    </message>
    <message>
        <source>You predicted %1 %2, which is %3% of that rate.</source>
        <translation>ניבאתם %1 %2, שהם %3% מהקצב הזה.</translation>
    </message>
    <message>
        <source>It compiles, but the model predicts a rate only for one launch of a kernel that it covers. Nothing ran on a GPU, so the result was not checked and earns no marks.</source>
        <translation>הקוד עובר הידור, אבל המודל מנבא קצב רק לשיגור אחד של kernel שהוא מכסה. דבר לא רץ על GPU, ולכן התוצאה לא נבדקה ואינה מזכה בנקודות.</translation>
    </message>
    <message>
        <source>Try: Do more steps in each launch.</source>
        <translation>נסו: בצעו יותר צעדים בכל שיגור.</translation>
    </message>
    <message>
        <source>It launches %1 kernels inside a graph, where they are not explained.</source>
        <translation>הוא משגר %1 kernels בתוך graph, ושם אין להם הסבר.</translation>
    </message>
    <message>
        <source>A figure is about %1 times what it should be. Check its unit, and what is divided by what.</source>
        <translation>אחד המספרים הוא בערך פי %1 ממה שהיה צריך להיות. בדקו את היחידה שלו, ומה מחולק במה.</translation>
    </message>
    <message>
        <source>A printed figure is below zero. Check that the start comes before the stop where the time is worked out.</source>
        <translation>אחד המספרים שהודפסו קטן מאפס. בדקו שההתחלה קודמת לסיום במקום שבו מחושב הזמן.</translation>
    </message>
    <message>
        <source>Launch overhead limits it: it builds its graph again at every call, and that is timed too.</source>
        <translation>ה-launch overhead מגביל אותו: הוא בונה את ה-graph מחדש בכל קריאה, וגם זה נמדד.</translation>
    </message>
    <message>
        <source>The sandbox cannot start, so no code was run</source>
        <translation>אי אפשר להפעיל את ארגז החול, ולכן שום קוד לא הורץ</translation>
    </message>
    <message>
        <source>Install bubblewrap on the GPU&apos;s machine, and have its administrator allow user namespaces.</source>
        <translation>התקינו את bubblewrap במחשב של ה־GPU, ובקשו ממנהל המערכת לאפשר מרחבי שמות של משתמשים.</translation>
    </message>
    <message>
        <source>Only a challenge runs in the sandbox.</source>
        <translation>רק אתגר רץ בארגז החול.</translation>
    </message>
    <message>
        <source>To reach %1, the code would see all of %2.</source>
        <translation>כדי להגיע אל %1, הקוד היה רואה את כל %2.</translation>
    </message>
    <message>
        <source>Put a toolkit that has a folder of its own first on the PATH.</source>
        <translation>שימו בתחילת ה־PATH ערכת כלים שיש לה תיקייה משלה.</translation>
    </message>
    <message>
        <source>There is no bwrap on the PATH.</source>
        <translation>אין bwrap ב־PATH.</translation>
    </message>
    <message>
        <source>This assignment asks for a run on a real GPU, and that one is not.</source>
        <translation>המטלה הזאת דורשת הרצה על GPU אמיתי, וההרצה הזאת אינה כזאת.</translation>
    </message>
    <message>
        <source>It was stopped for using more than %1 GiB of the host&apos;s memory, or more than %2 processes.</source>
        <translation>התוכנית נעצרה כי השתמשה ביותר מ־%1 GiB מזיכרון המארח, או ביותר מ־%2 תהליכים.</translation>
    </message>
    <message>
        <source>%1 µs of added work</source>
        <translation>עבודה נוספת של %1 µs</translation>
    </message>
    <message>
        <source>Waits were added to meet the paper&apos;s times at 484 GB/s and one at 12 GB/s, as fitted on an H100.</source>
        <translation>נוספו המתנות כדי להגיע לזמנים של המאמר ב-484 GB/s ולזמן אחד ב-12 GB/s, לפי התאמה בכרטיס H100.</translation>
    </message>
    <message>
        <source>The profile paper sets work, push and packet itself.</source>
        <translation>הפרופיל paper קובע בעצמו את work, את push ואת packet.</translation>
    </message>
    <message>
        <source>Leave those at 0, or choose the profile none.</source>
        <translation>השאירו אותם על 0, או בחרו בפרופיל none.</translation>
    </message>
    <message>
        <source>A write was refused. It must come from shared memory, and hold at most mostPerWrite records.</source>
        <translation>כתיבה נדחתה. היא חייבת לבוא מה-shared memory, ולהכיל לכל היותר mostPerWrite רשומות.</translation>
    </message>
    <message>
        <source>A record was not whole when its write began, or changed before the write was durable. Publish a record only after you have stored it, and free its room only after the write has returned.</source>
        <translation>רשומה לא הייתה שלמה כשהכתיבה שלה החלה, או השתנתה לפני שהכתיבה הייתה עמידה. פרסמו רשומה רק אחרי ששמרתם אותה, ושחררו את מקומה רק אחרי שהכתיבה חזרה.</translation>
    </message>
    <message>
        <source>Records that were reported before they were durable: %1. A power cut could have lost them. Report a record only after the write that carries it has returned.</source>
        <translation>רשומות שדווחו לפני שהיו עמידות: %1. הן היו עלולות לאבוד בהפסקת חשמל. דווחו על רשומה רק אחרי שהכתיבה שנושאת אותה חזרה.</translation>
    </message>
    <message>
        <source>Records that were never written: %1. Check that no worker writes over a record that the helper has not sent, and that the helper drains the ring before it ends.</source>
        <translation>רשומות שמעולם לא נכתבו: %1. בדקו ששום עובד אינו כותב על רשומה שה-helper עוד לא שלח, ושה-helper מרוקן את הטבעת לפני שהוא מסיים.</translation>
    </message>
    <message>
        <source>Records that were written or reported more than once: %1. Check that the helper moves on by just what it has sent.</source>
        <translation>רשומות שנכתבו או דווחו יותר מפעם אחת: %1. בדקו שה-helper מתקדם בדיוק במה ששלח.</translation>
    </message>
    <message>
        <source>Records that became durable but were never reported: %1. Call reportDurable once for each.</source>
        <translation>רשומות שנעשו עמידות אך מעולם לא דווחו: %1. קראו ל-reportDurable פעם אחת לכל רשומה.</translation>
    </message>
    <message>
        <source>The challenge&apos;s check %2 found faults: %1.</source>
        <translation>הבדיקה %2 של האתגר מצאה תקלות: %1.</translation>
    </message>
    <message>
        <source>Correct. It runs at %1 %2, which is %3% of the rate that the floor allows.</source>
        <translation>נכון. הקוד רץ בקצב %1 %2, שהם %3% מהקצב שהרצפה מאפשרת.</translation>
    </message>
    <message>
        <source>Points earned: %1 of %2. The next mark is at %3% of the rate that the floor allows.</source>
        <translation>נקודות שהושגו: %1 מתוך %2. הציון הבא ניתן ב-%3% מהקצב שהרצפה מאפשרת.</translation>
    </message>
    <message>
        <source>Too little is in flight. It made %1 times as many writes as the worked solution, and each takes a whole latency.</source>
        <translation>מעט מדי נמצא בטיסה. הקוד ביצע פי %1 כתיבות מהפתרון המלא, וכל אחת נמשכת latency שלם.</translation>
    </message>
    <message>
        <source>Its writes are large enough, but the medium stands idle between them.</source>
        <translation>הכתיבות גדולות מספיק, אבל המדיום עומד בטל ביניהן.</translation>
    </message>
    <message>
        <source>Try: Gather the records of all the workers, and send a write only when it is full.</source>
        <translation>נסו: אספו את הרשומות של כל העובדים, ושלחו כתיבה רק כשהיא מלאה.</translation>
    </message>
    <message>
        <source>Try: Let the workers fill the next write while the helper waits for this one. The ring needs room for both.</source>
        <translation>נסו: תנו לעובדים למלא את הכתיבה הבאה בזמן שה-helper ממתין לנוכחית. בטבעת דרוש מקום לשתיהן.</translation>
    </message>
    <message>
        <source>Share of the floor&apos;s rate</source>
        <translation>החלק מקצב הרצפה</translation>
    </message>
    <message>
        <source>paper sets the added work, the added push and the packet to values that were fitted to the paper&apos;s times.</source>
        <translation>הפרופיל paper קובע את העבודה הנוספת, את הדחיפה הנוספת ואת החבילה לפי ערכים שהותאמו לזמנים של המאמר.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>פרופיל</translation>
    </message>
    <message>
        <source>A wait in every try of a transaction, in every mode. It stands in for slower transactions.</source>
        <translation>המתנה בכל ניסיון של טרנזקציה, בכל המצבים. היא מדמה טרנזקציות איטיות יותר.</translation>
    </message>
    <message>
        <source>Added work</source>
        <translation>עבודה נוספת</translation>
    </message>
    <message>
        <source>A wait in every push of a warp&apos;s records into the ring. It stands in for a slower ring.</source>
        <translation>המתנה בכל דחיפה של רשומות של warp לטבעת. היא מדמה טבעת איטית יותר.</translation>
    </message>
    <message>
        <source>Added push</source>
        <translation>דחיפה נוספת</translation>
    </message>
    <message>
        <source>On the delay medium, what each packet takes of the bandwidth. A packet carries one word of a strict write, or 128 bytes of a batch.</source>
        <translation>במדיום delay, כמה מרוחב הפס צורכת כל חבילה. חבילה נושאת מילה אחת של כתיבה במצב strict, או 128 בתים של כתיבה מאוגדת.</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>חבילה</translation>
    </message>
    <message>
        <source>strict, read from the paper&apos;s figure</source>
        <translation>strict, לפי האיור שבמאמר</translation>
    </message>
    <message>
        <source>helper, read from the paper&apos;s figure</source>
        <translation>helper, לפי האיור שבמאמר</translation>
    </message>
    <message>
        <source>Crossover, by the formula</source>
        <translation>נקודת החיתוך, לפי הנוסחה</translation>
    </message>
    <message>
        <source>Bank transfers that seldom conflict, on the delay medium. Points compare the fastest repeats; dashed lines are computed.</source>
        <translation>העברות בנקאיות שמתנגשות לעתים רחוקות, במדיום delay. הנקודות משוות את החזרות המהירות ביותר; הקווים המקווקווים מחושבים.</translation>
    </message>
    <message>
        <source>(work + persist) ÷ (work + push)</source>
        <translation>(עבודה + persist) ÷ (עבודה + דחיפה)</translation>
    </message>
    <message>
        <source>The ring&apos;s limit</source>
        <translation>מגבלת הטבעת</translation>
    </message>
    <message>
        <source>Speed-up against the work in a transaction</source>
        <translation>ה-speed-up כתלות בעבודה שבטרנזקציה</translation>
    </message>
    <message>
        <source>Work in a transaction</source>
        <translation>עבודה בטרנזקציה</translation>
    </message>
    <message>
        <source>By the formula</source>
        <translation>לפי הנוסחה</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>עבודה</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>חפיפה</translation>
    </message>
    <message>
        <source>There is no crossover: helpers do not pay even at %1 GB/s.</source>
        <translation>אין נקודת חיתוך: העוזרים אינם משתלמים אפילו ב-%1 GB/s.</translation>
    </message>
    <message>
        <source>Packets cost something only on the delay medium, so this run has no such cost.</source>
        <translation>לחבילות יש עלות רק במדיום delay, ולכן בהרצה הזאת אין עלות כזאת.</translation>
    </message>
    <message>
        <source>The kernel had not ended after 2 s, so it was stopped. It is likely in a deadlock. Look for a __syncthreads() that only some warps reach, a count that is read without an atomic, or a helper that waits for more records than can come. Writes of only one record each are this slow too.</source>
        <translation>ה-kernel לא הסתיים אחרי 2 s, ולכן נעצר. כנראה הוא בקיפאון. חפשו __syncthreads() שרק חלק מה-warps מגיעים אליו, מונה שנקרא בלי פעולה אטומית, או helper שממתין ליותר רשומות משיכולות להגיע. גם כתיבות של רשומה אחת בלבד איטיות עד כדי כך.</translation>
    </message>
    <message>
        <source>It compiles. Only a GPU can check and time warps that wait for each other, so it earns no marks here.</source>
        <translation>הקוד עובר הידור. רק GPU יכול לבדוק ולמדוד warps שממתינים זה לזה, ולכן אין עליו נקודות כאן.</translation>
    </message>
    <message>
        <source>How long a write takes to become durable.</source>
        <translation>כמה זמן עובר עד שכתיבה נעשית עמידה.</translation>
    </message>
    <message>
        <source>Use a T4 or newer card. If this is one, update the driver, or build the worker on this machine.</source>
        <translation>השתמשו ב-T4 או בכרטיס חדש יותר. אם זה כרטיס כזה, עדכנו את מנהל ההתקן, או בנו את תוכנית המדידה במחשב הזה.</translation>
    </message>
    <message>
        <source>The CUDA compiler cannot build for this machine</source>
        <translation>מהדר CUDA אינו מצליח לבנות עבור המחשב הזה</translation>
    </message>
    <message>
        <source>Your code is not the cause. In a clone, scripts/setup cuda installs a toolkit that can. Otherwise install one that knows this card and this g++: an RTX 50 needs CUDA 12.8 or later.</source>
        <translation>הקוד שלכם אינו הסיבה. בעותק של המאגר, scripts/setup cuda מתקין ערכת כלים מתאימה. אחרת התקינו ערכה שמכירה את הכרטיס הזה ואת גרסת g++ הזאת: RTX 50 דורש CUDA 12.8 ומעלה.</translation>
    </message>
    <message>
        <source>This is WSL2, so install the newest NVIDIA driver in Windows, and none in Linux. Then run wsl --update and wsl --shutdown in Windows, and start again.</source>
        <translation>זוהי סביבת WSL2, ולכן התקינו את מנהל ההתקן החדש ביותר של NVIDIA ב-Windows, ולא ב-Linux. אחר כך הריצו ב-Windows את wsl --update ואת wsl --shutdown, והתחילו מחדש.</translation>
    </message>
    <message>
        <source>Close programs in Windows that hold GPU memory. Its Task Manager lists them.</source>
        <translation>סגרו תוכניות ב-Windows שמחזיקות זיכרון GPU. מנהל המשימות מציג אותן.</translation>
    </message>
    <message>
        <source>In Windows, open the NVIDIA Control Panel as an administrator, and switch on Desktop &gt; Enable Developer Settings. Under Manage GPU Performance Counters, allow all users.</source>
        <translation>ב-Windows, פתחו את NVIDIA Control Panel כמנהלים, והפעילו את Enable Developer Settings בתפריט Desktop. תחת Manage GPU Performance Counters, התירו גישה לכל המשתמשים.</translation>
    </message>
    <message>
        <source>The buffer was cut to %1, so that Windows keeps it on the card.</source>
        <translation>החוצץ הוקטן ל-%1, כדי ש-Windows ישאיר אותו בכרטיס.</translation>
    </message>
    <message>
        <source>The buffer was cut to %1, so that a launch fits between another program&apos;s turns.</source>
        <translation>החוצץ הוקטן ל-%1, כדי שכל launch ייכנס בין התורות של תוכנית אחרת.</translation>
    </message>
    <message>
        <source>With a buffer this small, launches are so short that starting them counts. That time is measured and left out of each chase, but other rates, such as a copy&apos;s, may read too low.</source>
        <translation>בחוצץ קטן כל כך, כל launch קצר עד כדי כך שזמן ההתחלה שלו משמעותי. הזמן הזה נמדד ומופחת מכל chase, אבל קצבים אחרים, כמו קצב ההעתקה, עלולים להיראות נמוכים מדי.</translation>
    </message>
    <message>
        <source>A copy ran at %1 of the memory&apos;s %2 GB/s, so Windows may have moved part of the buffer off the card.</source>
        <translation>העתקה רצה בקצב %1 מתוך %2 GB/s של הזיכרון, ולכן ייתכן ש-Windows הוציא חלק מהחוצץ מהכרטיס.</translation>
    </message>
    <message>
        <source>Close programs in Windows that use the card, plug a laptop in, or lower buffer_mib.</source>
        <translation>סגרו תוכניות ב-Windows שמשתמשות בכרטיס, חברו מחשב נייד לחשמל, או הקטינו את buffer_mib.</translation>
    </message>
    <message>
        <source>Its clock went from %1 to %2 MHz during the run, so figures in cycles may be off by as much.</source>
        <translation>השעון שלו עבר מ-%1 ל-%2 MHz במהלך ההרצה, ולכן ערכים במחזורים עלולים לסטות באותה מידה.</translation>
    </message>
    <message>
        <source>Another program took %1% of the GPU&apos;s time. This experiment&apos;s kernels are too long to fit between its turns, so their times would be wrong.</source>
        <translation>תוכנית אחרת לקחה %1% מזמן ה-GPU. ה-kernels של הניסוי הזה ארוכים מכדי להיכנס בין התורות שלה, ולכן הזמנים שלהם יהיו שגויים.</translation>
    </message>
    <message>
        <source>Close videos, games and other programs that use the card, and run again.</source>
        <translation>סגרו סרטונים, משחקים ותוכניות אחרות שמשתמשות בכרטיס, והריצו שוב.</translation>
    </message>
    <message>
        <source>Another program shares the card, so the bar with a sync is a median.</source>
        <translation>תוכנית אחרת חולקת את הכרטיס, ולכן העמודה עם הסנכרון היא חציון.</translation>
    </message>
    <message>
        <source>nvcc fails even on an empty kernel for sm_%1: %2</source>
        <translation>nvcc נכשל אפילו ב-kernel ריק עבור sm_%1: %2</translation>
    </message>
    <message>
        <source>The %1 has compute capability %2, which is too old for these kernels.</source>
        <translation>יכולת החישוב של %1 היא %2, והיא ישנה מדי ל-kernels האלה.</translation>
    </message>
    <message>
        <source>Use the recordings, or a T4, a GTX 16 or a newer card. Colab lends a T4 for free.</source>
        <translation>השתמשו בהקלטות, או ב-T4, ב-GTX 16 או בכרטיס חדש יותר. Colab משאיל T4 בחינם.</translation>
    </message>
    <message>
        <source>No plateau: one block has too few loads in flight even for the peak of its own SM. Little&apos;s law gives the warps that this peak would need. Go on to the whole GPU.</source>
        <translation>אין התייצבות: ל-block אחד יש מעט מדי טעינות בטיסה אפילו לשיא של ה-SM שלו. חוק Little נותן את מספר ה-warps שהשיא הזה היה דורש. עברו ל-GPU כולו.</translation>
    </message>
    <message>
        <source>Give neighbouring threads neighbouring addresses: a warp for each row, with shuffles to combine its threads&apos; results, or an array for each field.</source>
        <translation>תנו ל-threads שכנים כתובות שכנות: warp לכל שורה, עם פעולות shuffle שמאחדות את תוצאות ה-threads שלו, או מערך לכל שדה.</translation>
    </message>
    <message>
        <source>The launch is known only when a whole program runs on a GPU. Here the grid is taken to be large enough for the warps named above, arrays to be far larger than the L2, every size and count among the arguments to be large, and dynamic shared memory to be none.</source>
        <translation>השיגור ידוע רק כשתוכנית שלמה רצה על GPU. כאן ההנחה היא שה-grid גדול דיו למספר ה-warps שצוין למעלה, שהמערכים גדולים בהרבה מה-L2, שכל גודל וכל מונה בארגומנטים גדולים, ושאין shared memory דינמי.</translation>
    </message>
</context>
<context>
    <name>Running</name>
    <message>
        <source>The options for %1 have an open quote, or shell syntax such as | or ;.</source>
        <translation>באפשרויות של %1 יש מירכאות שלא נסגרו, או תחביר מעטפת כגון | או ;.</translation>
    </message>
    <message>
        <source>Put a value that needs those characters in single quotes.</source>
        <translation>אם ערך זקוק לתווים האלה, הקיפו אותו במירכאות יחידות.</translation>
    </message>
    <message>
        <source>--pty is for an interactive shell.</source>
        <translation>האפשרות --pty מיועדת למעטפת אינטראקטיבית.</translation>
    </message>
    <message>
        <source>Leave out --pty and the shell&apos;s name.</source>
        <translation>השמיטו את --pty ואת שם המעטפת.</translation>
    </message>
    <message>
        <source>The host must look like gpu1, me@gpu1 or me@gpu1:2222.</source>
        <translation>ה-host צריך להיראות כמו gpu1, או me@gpu1, או me@gpu1:2222.</translation>
    </message>
    <message>
        <source>Options go in the SSH options. A password goes nowhere: log in with a key.</source>
        <translation>אפשרויות כותבים באפשרויות ה-SSH. סיסמה לא כותבים בשום מקום: התחברו עם מפתח.</translation>
    </message>
    <message>
        <source>The GPU command has an open quote, or shell syntax such as | or ; that needs a script.</source>
        <translation>בפקודת ה-GPU יש מירכאות שלא נסגרו, או תחביר מעטפת כגון | או ; שמצריך סקריפט.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a line break or another control character.</source>
        <translation>ב-&quot;%1&quot; יש מעבר שורה או תו בקרה אחר.</translation>
    </message>
    <message>
        <source>Job %1 is waiting in Slurm&apos;s queue (%2:%3)</source>
        <translation>משימה %1 ממתינה בתור של Slurm (%2:%3)</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>המחשב הזה</translation>
    </message>
    <message>
        <source>Copy this release&apos;s latency-lab-gpu there, and give its path as the worker.</source>
        <translation>העתיקו לשם את latency-lab-gpu של הגרסה הזאת, וציינו את מיקומו כתוכנית המדידה.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>החיבור אל %1 נותק.</translation>
    </message>
    <message>
        <source>The job there ends by itself. Check the network, and run again.</source>
        <translation>המשימה שם תסתיים מעצמה. בדקו את הרשת, והריצו שוב.</translation>
    </message>
    <message>
        <source>ssh could not log in to %1.</source>
        <translation>הכניסה ב-ssh אל %1 נכשלה.</translation>
    </message>
    <message>
        <source>The worker on %1 is too old to be reached this way.</source>
        <translation>תוכנית המדידה שעל %1 ישנה מכדי לגשת אליה בדרך הזאת.</translation>
    </message>
    <message>
        <source>The worker did not start on %1.</source>
        <translation>תוכנית המדידה לא התחילה לפעול על %1.</translation>
    </message>
    <message>
        <source>Slurm&apos;s node could not start the worker.</source>
        <translation>ה-node של Slurm לא הצליח להפעיל את תוכנית המדידה.</translation>
    </message>
    <message>
        <source>Keep the worker in a folder that the nodes share, such as your home.</source>
        <translation>שמרו את תוכנית המדידה בתיקייה שמשותפת ל-nodes, כגון תיקיית הבית שלכם.</translation>
    </message>
    <message>
        <source>There is no srun on %1.</source>
        <translation>אין srun על %1.</translation>
    </message>
    <message>
        <source>Give the cluster&apos;s login node as the host. If srun comes from a module, load that in ~/.bashrc.</source>
        <translation>ציינו בתור host את ה-login node של האשכול. אם srun מגיע ממודול, טענו את המודול בקובץ ~/.bashrc.</translation>
    </message>
    <message>
        <source>Slurm ended the job.</source>
        <translation>Slurm הפסיק את המשימה.</translation>
    </message>
    <message>
        <source>Slurm did not start the job.</source>
        <translation>Slurm לא התחיל את המשימה.</translation>
    </message>
    <message>
        <source>A line holds more than %1 bytes beside its points.</source>
        <translation>אחת השורות מכילה יותר מ-%1 בתים מלבד הנקודות שלה.</translation>
    </message>
    <message>
        <source>A part of its report is over the limit of 4 MiB.</source>
        <translation>חלק מהדוח של תוכנית המדידה חורג מהמגבלה של 4 MiB.</translation>
    </message>
    <message>
        <source>It sent more than %1 points.</source>
        <translation>תוכנית המדידה שלחה יותר מ-%1 נקודות.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option of %2: those start with a plain hyphen.</source>
        <translation>&quot;%1&quot; אינה אפשרות של %2: אפשרויות מתחילות במקף רגיל.</translation>
    </message>
    <message>
        <source>Its report has more output than a program may print.</source>
        <translation>בדוח שלה יש יותר פלט ממה שמותר לתוכנית להדפיס.</translation>
    </message>
    <message>
        <source>Copy this release&apos;s latency-lab-gpu to the GPU&apos;s machine.</source>
        <translation>העתיקו את latency-lab-gpu של הגרסה הזאת למחשב של ה-GPU.</translation>
    </message>
    <message>
        <source>That worker is too old for this job.</source>
        <translation>תוכנית המדידה הזאת ישנה מדי למשימה הזאת.</translation>
    </message>
    <message>
        <source>The worker was built for a newer Linux than %1 has.</source>
        <translation>תוכנית המדידה נבנתה עבור Linux חדש יותר מזה שיש ב-%1.</translation>
    </message>
    <message>
        <source>Copy the bundle&apos;s latency-lab-gpu there, which needs only glibc 2.28, or build the worker there.</source>
        <translation>העתיקו לשם את latency-lab-gpu מהמארז הנייד, שדורש רק glibc 2.28, או בנו שם את תוכנית המדידה.</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Back</source>
        <translation>חזרה</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>חיפוש במדריך</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>התוצאה הבאה</translation>
    </message>
    <message>
        <source>Latency Lab manual</source>
        <translation>המדריך של Latency Lab</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>עמוד במדריך</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>עמודי המדריך</translation>
    </message>
    <message>
        <source>This link leads out of the manual: %1</source>
        <translation>הקישור מוביל אל מחוץ למדריך: %1</translation>
    </message>
    <message>
        <source>The manual, which is in English, does not have this text.</source>
        <translation>הטקסט לא נמצא במדריך, שכתוב באנגלית.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>כל הקבצים (*)</translation>
    </message>
    <message>
        <source>Latency Lab</source>
        <translation>Latency Lab</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>פתיחה</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>This cannot be read as [section], key=value or a comment.</source>
        <translation>השורה הזאת אינה [section], אינה key=value ואינה הערה.</translation>
    </message>
    <message>
        <source>There is no setting %1. Choose one of: %2.</source>
        <translation>אין הגדרה בשם %1. בחרו אחת מאלה: %2.</translation>
    </message>
    <message>
        <source>The route is local, ssh or slurm, and a comment needs a line of its own.</source>
        <translation>הערך של route הוא local, ssh או slurm, והערה צריכה שורה משלה.</translation>
    </message>
    <message>
        <source>The timeout is a whole number, and a comment needs a line of its own.</source>
        <translation>זמן ההמתנה הוא מספר שלם, והערה צריכה שורה משלה.</translation>
    </message>
    <message>
        <source>The settings could not be saved in %1.</source>
        <translation>לא ניתן לשמור את ההגדרות בקובץ %1.</translation>
    </message>
    <message>
        <source>No file was named, and no hand-in folder is set.</source>
        <translation>לא צוין קובץ, ולא הוגדרה תיקיית הגשות.</translation>
    </message>
    <message>
        <source>Name one, or have the administrator set classroom/handin_folder.</source>
        <translation>ציינו קובץ, או בקשו ממנהל המערכת להגדיר את classroom/handin_folder.</translation>
    </message>
    <message>
        <source>The hand-in folder %1 is not there.</source>
        <translation>תיקיית ההגשות %1 אינה קיימת.</translation>
    </message>
    <message>
        <source>Check that its drive or share is mounted, or name a file elsewhere.</source>
        <translation>ודאו שהכונן או השיתוף שלה מחובר, או ציינו קובץ במקום אחר.</translation>
    </message>
    <message>
        <source>gpu</source>
        <translation>נמדד</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>מוקלט</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>מיובא</translation>
    </message>
    <message>
        <source>model</source>
        <translation>מודל</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>סדרה</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>מינימום</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>מקסימום</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>מקור</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>מחושב</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>All are at %1.</source>
        <translation>כולם עומדים על %1.</translation>
    </message>
    <message>
        <source>The format of %1 is not clear from its name.</source>
        <translation>לא ברור מהשם %1 מהו הפורמט.</translation>
    </message>
    <message>
        <source>End the name in .png, .pdf or .csv.</source>
        <translation>תנו לקובץ סיומת png, pdf או csv.</translation>
    </message>
    <message>
        <source>The folder of %1 does not exist.</source>
        <translation>התיקייה של %1 לא קיימת.</translation>
    </message>
    <message>
        <source>The picture for %1 could not be drawn.</source>
        <translation>לא ניתן לצייר את התמונה עבור %1.</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>בדיקה עצמית</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>לא ניתן לשמור את %1.</translation>
    </message>
    <message>
        <source>Nothing was pasted: that is %1 characters, and an answer may have %2 in all. Copy only the part that you need.</source>
        <translation>דבר לא הודבק: אלה %1 תווים, ובתשובה מותרים %2 בסך הכול. העתיקו רק את החלק הדרוש.</translation>
    </message>
    <message>
        <source>GPU %1: %2, %3 SMs, %4 MiB, CUDA %5 driver</source>
        <translation>GPU %1: %2, %3 SMs, %4 MiB, מנהל התקן CUDA %5</translation>
    </message>
    <message>
        <source>profiles: %1</source>
        <translation>פרופילים: %1</translation>
    </message>
    <message>
        <source>will be created</source>
        <translation>ייווצר בהמשך</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>לא ניתן לכתוב אל %1.</translation>
    </message>
    <message>
        <source>%1 runs from %2</source>
        <translation>%1 הרצות מ-%2</translation>
    </message>
    <message>
        <source>Neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
        <translation>לא הוגדר DISPLAY וגם לא WAYLAND_DISPLAY.</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>עדיין אין כאן כלום</translation>
    </message>
    <message>
        <source>Kernel source</source>
        <translation>קוד ה-kernel</translation>
    </message>
    <message>
        <source>The course folder cannot be used, so this is the built-in course</source>
        <translation>אי אפשר להשתמש בתיקיית הקורס, ולכן מוצג הקורס המובנה</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays near %2.</source>
        <translation>העקומה &quot;%1&quot; נשארת בקרבת %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; rises to a peak of %2 at %3, then falls to %4.</source>
        <translation>העקומה &quot;%1&quot; עולה לשיא של %2 ב-%3, ואז יורדת ל-%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; rises in proportion, to %2 at %3.</source>
        <translation>העקומה &quot;%1&quot; עולה ביחס ישר, עד %2 ב-%3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has nine tenths of its best at %2, then levels off and ends near %3.</source>
        <translation>העקומה &quot;%1&quot; מגיעה לתשע עשיריות משיאה ב-%2, ואז מתייצבת ומסתיימת בקרבת %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; rises, then levels off at about %2, near %3.</source>
        <translation>העקומה &quot;%1&quot; עולה, ואז מתייצבת בערך ב-%2, בקרבת %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; falls, then levels off at about %2, near %3.</source>
        <translation>העקומה &quot;%1&quot; יורדת, ואז מתייצבת בערך ב-%2, בקרבת %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays near %2 up to %3, then rises to %4.</source>
        <translation>העקומה &quot;%1&quot; נשארת בקרבת %2 עד %3, ואז עולה ל-%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays near %2 up to %3, then falls to %4.</source>
        <translation>העקומה &quot;%1&quot; נשארת בקרבת %2 עד %3, ואז יורדת ל-%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; keeps rising, from %2 to %3.</source>
        <translation>העקומה &quot;%1&quot; עולה לכל אורכה, מ-%2 ל-%3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; keeps falling, from %2 to %3.</source>
        <translation>העקומה &quot;%1&quot; יורדת לכל אורכה, מ-%2 ל-%3.</translation>
    </message>
    <message>
        <source>%1 in %2, from %3</source>
        <translation>%1 ב-%2, החל מ-%3</translation>
    </message>
    <message>
        <source>%1 in %2, up to %3</source>
        <translation>%1 ב-%2, עד %3</translation>
    </message>
    <message>
        <source>The latency climbs in steps: %1.</source>
        <translation>ה-latency עולה במדרגות: %1.</translation>
    </message>
    <message>
        <source>The highest is %1, at %2, and the lowest is %3, at %4.</source>
        <translation>הגבוה ביותר הוא %1, עם %2, והנמוך ביותר הוא %3, עם %4.</translation>
    </message>
    <message>
        <source>Exercise %1, step %2.</source>
        <translation>תרגיל %1, צעד %2.</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>מילון מונחים</translation>
    </message>
    <message>
        <source>Your numbers</source>
        <translation>המספרים שלכם</translation>
    </message>
    <message>
        <source>You have not run this yet</source>
        <translation>עוד לא הרצתם את הניסוי הזה</translation>
    </message>
    <message>
        <source>&quot;%1&quot; falls to %2 at %3, then rises to %4.</source>
        <translation>העקומה &quot;%1&quot; יורדת עד %2 ב-%3, ואז עולה עד %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; rises in proportion from about %2, to %3.</source>
        <translation>העקומה &quot;%1&quot; עולה ביחס ישר החל מ-%2 בערך, עד %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; rises ever more slowly to %2, and has not levelled off by %3.</source>
        <translation>העקומה &quot;%1&quot; עולה לאט יותר ויותר עד %2, ועדיין אינה מתייצבת ב-%3.</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>קבוצה</translation>
    </message>
    <message>
        <source>All sections</source>
        <translation>כל הקבוצות</translation>
    </message>
    <message>
        <source>No section</source>
        <translation>ללא קבוצה</translation>
    </message>
    <message>
        <source>Marked against your run</source>
        <translation>נבדק מול ההרצה שלכם</translation>
    </message>
    <message>
        <source>None yet: run the experiment first</source>
        <translation>אין עדיין: הריצו קודם את הניסוי</translation>
    </message>
    <message>
        <source>quoted</source>
        <translation>מצוטט</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>%1 was deleted, moved or replaced while this program had it open.</source>
        <translation>הקובץ %1 נמחק, הועבר או הוחלף בזמן שהיה פתוח בתוכנה הזאת.</translation>
    </message>
    <message>
        <source>Put the file back, or start Latency Lab again. Until this window closes, a student can still save their work so far with Hand in.</source>
        <translation>החזירו את הקובץ למקומו, או הפעילו שוב את Latency Lab. עד שהחלון הזה ייסגר, סטודנטים עדיין יכולים לשמור את עבודתם עד כה דרך הגשה.</translation>
    </message>
    <message>
        <source>%1 is a folder or a device.</source>
        <translation>%1 הוא תיקייה או התקן.</translation>
    </message>
    <message>
        <source>The copy %1 could not be made. %2</source>
        <translation>לא ניתן ליצור את העותק %1. %2</translation>
    </message>
    <message>
        <source>%1 belongs to another program.</source>
        <translation>הקובץ %1 שייך לתוכנית אחרת.</translation>
    </message>
    <message>
        <source>%1 has format %2; this program reads up to %3.</source>
        <translation>הקובץ %1 הוא בפורמט %2; התוכנית הזו קוראת עד פורמט %3.</translation>
    </message>
    <message>
        <source>%1 is not a database.</source>
        <translation>הקובץ %1 אינו מסד נתונים.</translation>
    </message>
    <message>
        <source>%1 fails SQLite&apos;s consistency check.</source>
        <translation>הקובץ %1 נכשל בבדיקת העקביות של SQLite.</translation>
    </message>
    <message>
        <source>libsodium could not start.</source>
        <translation>לא ניתן לאתחל את libsodium.</translation>
    </message>
    <message>
        <source>That is too short: use at least %1 characters.</source>
        <translation>קצר מדי: השתמשו ב-%1 תווים לפחות.</translation>
    </message>
    <message>
        <source>There is too little memory to protect it.</source>
        <translation>אין מספיק זיכרון כדי להגן על מה שהקלדתם.</translation>
    </message>
    <message>
        <source>Close other programs and try again.</source>
        <translation>סגרו תוכניות אחרות ונסו שוב.</translation>
    </message>
    <message>
        <source>That is not the PIN of %1.</source>
        <translation>זה לא ה-PIN של %1.</translation>
    </message>
    <message>
        <source>That is not the class passphrase.</source>
        <translation>זו לא סיסמת הכיתה.</translation>
    </message>
    <message>
        <source>Try again. The instructors&apos; manual says what to do about a forgotten one.</source>
        <translation>נסו שוב. במדריך למרצים מוסבר מה לעשות אם שכחתם.</translation>
    </message>
    <message>
        <source>The two entries differ.</source>
        <translation>שני הערכים שהקלדתם שונים.</translation>
    </message>
    <message>
        <source>Type the same one twice.</source>
        <translation>הקלידו אותו דבר פעמיים.</translation>
    </message>
    <message>
        <source>There is no backup in %1.</source>
        <translation>אין גיבוי ב-%1.</translation>
    </message>
    <message>
        <source>%1 could not be copied beside %2.</source>
        <translation>לא ניתן להעתיק את %1 לצד %2.</translation>
    </message>
    <message>
        <source>Nothing was changed. Choose another backup.</source>
        <translation>שום דבר לא השתנה. בחרו גיבוי אחר.</translation>
    </message>
    <message>
        <source>%1 could not be replaced.</source>
        <translation>לא ניתן להחליף את %1.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>הקובץ %1 לא קיים.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 MB.</source>
        <translation>הקובץ %1 חורג מהמגבלה של %2 MB.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>ודאו שזה הקובץ הנכון.</translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation>ציינו שם קובץ.</translation>
    </message>
    <message>
        <source>%1 is the database itself.</source>
        <translation>הקובץ %1 הוא מסד הנתונים עצמו.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>בחרו שם אחר.</translation>
    </message>
    <message>
        <source>%1 is a database or a backup.</source>
        <translation>הקובץ %1 הוא מסד נתונים או גיבוי.</translation>
    </message>
    <message>
        <source>%1 is a hand-in.</source>
        <translation>הקובץ %1 הוא הגשה.</translation>
    </message>
    <message>
        <source>The folder %1 could not be made.</source>
        <translation>לא ניתן ליצור את התיקייה %1.</translation>
    </message>
    <message>
        <source>%1 may hold other work, and no copy of it could be kept: %2.</source>
        <translation>ייתכן שבקובץ %1 יש עבודה אחרת, ולא היה אפשר לשמור עותק שלו: %2.</translation>
    </message>
    <message>
        <source>It was left as it is. Choose another name.</source>
        <translation>הוא נשאר כפי שהיה. בחרו שם אחר.</translation>
    </message>
    <message>
        <source>A file of that name was there and may hold other work, so it is kept as %1.</source>
        <translation>כבר היה קובץ בשם הזה וייתכן שיש בו עבודה אחרת, ולכן הוא נשמר בשם %1.</translation>
    </message>
    <message>
        <source>Another program is writing %1.</source>
        <translation>תוכנה אחרת כותבת אל %1.</translation>
    </message>
    <message>
        <source>A student needs an id.</source>
        <translation>לסטודנט חייב להיות מזהה.</translation>
    </message>
    <message>
        <source>Give a student number or a nickname.</source>
        <translation>הזינו מספר סטודנט או כינוי.</translation>
    </message>
    <message>
        <source>An id or a name has at most %1 characters.</source>
        <translation>מזהה או שם יכולים להכיל %1 תווים לכל היותר.</translation>
    </message>
    <message>
        <source>An id or a name cannot hold control characters.</source>
        <translation>מזהה או שם לא יכולים להכיל תווי בקרה.</translation>
    </message>
    <message>
        <source>The id %1 already has a profile.</source>
        <translation>למזהה %1 כבר יש פרופיל.</translation>
    </message>
    <message>
        <source>Open it from the list, or choose another id.</source>
        <translation>פתחו אותו מהרשימה, או בחרו מזהה אחר.</translation>
    </message>
    <message>
        <source>The profile %1 is no longer in %2.</source>
        <translation>הפרופיל %1 כבר אינו נמצא ב-%2.</translation>
    </message>
    <message>
        <source>It was deleted, or a backup without it was restored. Copy any text that you need before you leave this page.</source>
        <translation>הוא נמחק, או ששוחזר גיבוי שאינו כולל אותו. העתיקו כל טקסט שדרוש לכם לפני שתעזבו את הדף הזה.</translation>
    </message>
    <message>
        <source>%1 has no run %2 of %3.</source>
        <translation>אצל %1 אין הרצה %2 של %3.</translation>
    </message>
    <message>
        <source>latency-lab show lists a student&apos;s runs.</source>
        <translation>הפקודה latency-lab show מציגה את ההרצות של סטודנט.</translation>
    </message>
    <message>
        <source>%1: program %2 cannot be read.</source>
        <translation>%1: לא ניתן לקרוא את תוכנית %2.</translation>
    </message>
    <message>
        <source>Question %1 is worth 0 to %2 points.</source>
        <translation>הניקוד לשאלה %1 הוא בין 0 ל-%2.</translation>
    </message>
    <message>
        <source>Overriding an automatic mark needs a reason.</source>
        <translation>שינוי של ציון אוטומטי מחייב נימוק.</translation>
    </message>
    <message>
        <source>Give it as the comment, which the student will see.</source>
        <translation>כתבו אותו בהערה, שתוצג לסטודנט.</translation>
    </message>
    <message>
        <source>A comment has at most %1 characters.</source>
        <translation>הערה יכולה להכיל %1 תווים לכל היותר.</translation>
    </message>
    <message>
        <source>The rubric of %1 has %2 items.</source>
        <translation>מספר הסעיפים במחוון של %1 הוא %2.</translation>
    </message>
    <message>
        <source>%1 is no longer in the class.</source>
        <translation>%1 כבר לא בכיתה.</translation>
    </message>
    <message>
        <source>%1: run %2 cannot be read.</source>
        <translation>%1: לא ניתן לקרוא את הרצה %2.</translation>
    </message>
    <message>
        <source>%1: prediction %2 cannot be read.</source>
        <translation>%1: לא ניתן לקרוא את ניבוי %2.</translation>
    </message>
    <message>
        <source>There is no student &quot;%1&quot; in %2.</source>
        <translation>אין סטודנט &quot;%1&quot; ב-%2.</translation>
    </message>
    <message>
        <source>latency-lab students lists them.</source>
        <translation>הפקודה latency-lab students מציגה את רשימת הסטודנטים.</translation>
    </message>
    <message>
        <source>The id %1 belongs to %2.</source>
        <translation>המזהה %1 הוא של %2.</translation>
    </message>
    <message>
        <source>If they are the same person, merge the two.</source>
        <translation>אם זה אותו אדם, מזגו את השניים.</translation>
    </message>
    <message>
        <source>%1 and %2 are one student already.</source>
        <translation>%1 ו-%2 הם כבר אותו סטודנט.</translation>
    </message>
    <message>
        <source>%1: assignment %2 cannot be read.</source>
        <translation>%1: אי אפשר לקרוא את המטלה %2.</translation>
    </message>
    <message>
        <source>%1: the receipt for %2 cannot be read.</source>
        <translation>%1: אי אפשר לקרוא את רישום הקבלה של %2.</translation>
    </message>
    <message>
        <source>%1, from %2, was refused because it holds work that %3 has handed in.</source>
        <translation>הקובץ %1, מאת %2, נדחה כי הוא מכיל עבודה שכבר הוגשה על ידי %3.</translation>
    </message>
    <message>
        <source>%1 is there already, and a class never replaces a file.</source>
        <translation>הקובץ %1 כבר קיים, וכיתה לעולם אינה מחליפה קובץ.</translation>
    </message>
    <message>
        <source>There is no class in %1.</source>
        <translation>אין כיתה בקובץ %1.</translation>
    </message>
    <message>
        <source>Check that its drive is there, or open another.</source>
        <translation>בדקו שהכונן שלה מחובר, או פתחו כיתה אחרת.</translation>
    </message>
    <message>
        <source>Import %1 is undone. Files: %2. Answers taken out: %3, runs: %4, students: %5.</source>
        <translation>ייבוא %1 בוטל. קבצים: %2. תשובות שהוצאו: %3, הרצות: %4, סטודנטים: %5.</translation>
    </message>
    <message>
        <source>Marks that are kept until their answers are imported again: %1.</source>
        <translation>ציונים שנשמרים עד שהתשובות שלהם ייובאו שוב: %1.</translation>
    </message>
    <message>
        <source>The first of those files was received at %1. If you import them again, give that time, so that no one becomes late.</source>
        <translation>הראשון מבין הקבצים האלה התקבל ב־%1. אם תייבאו אותם שוב, ציינו את המועד הזה, כדי שאיש לא ייחשב למאחר.</translation>
    </message>
    <message>
        <source>There is no such import to undo.</source>
        <translation>אין ייבוא כזה לביטול.</translation>
    </message>
    <message>
        <source>latency-lab handin list shows the imports.</source>
        <translation>הפקודה latency-lab handin list מציגה את פעולות הייבוא.</translation>
    </message>
</context>
<context>
    <name>lab::AnswerInput</name>
    <message>
        <source>A few sentences, in your own words</source>
        <translation>כמה משפטים, במילים שלכם</translation>
    </message>
</context>
<context>
    <name>lab::AppearanceForm</name>
    <message>
        <source>As the system</source>
        <translation>כמו המערכת</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (תורגם בידי מודל שפה)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>בהיר</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>כהה</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>שפה</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>צבעים</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>גודל הטקסט</translation>
    </message>
</context>
<context>
    <name>lab::AssignedCard</name>
    <message>
        <source>Open the editor</source>
        <translation>פתיחת העורך</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>שליחה</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>שאלה %1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>נקודות: %1</translation>
    </message>
    <message>
        <source>This still awaits marking</source>
        <translation>השאלה הזאת עדיין ממתינה לבדיקה</translation>
    </message>
    <message>
        <source>You earned %1 of %2</source>
        <translation>קיבלתם %1 מתוך %2</translation>
    </message>
    <message>
        <source>The answer that counted: %1</source>
        <translation>התשובה שנחשבה: %1</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation>פתרון: %1</translation>
    </message>
    <message>
        <source>You have not run any code for this yet.</source>
        <translation>עוד לא הרצתם קוד לאתגר הזה.</translation>
    </message>
    <message>
        <source>The code that you ran last, at %1, is your answer. Your instructor runs it again to mark it.</source>
        <translation>הקוד שהרצתם לאחרונה, ב־%1, הוא התשובה שלכם. המרצה מריץ אותו מחדש כדי לבדוק אותו.</translation>
    </message>
    <message>
        <source>Your id has changed, and with it your numbers. Answer again.</source>
        <translation>המזהה שלכם השתנה, ואיתו גם המספרים שלכם. ענו שוב.</translation>
    </message>
    <message>
        <source>You answered this for another run.</source>
        <translation>התשובה הזו ניתנה עבור הרצה אחרת.</translation>
    </message>
    <message>
        <source>✓ Submitted, and read as %1</source>
        <translation>✓ נשלח, ונקרא כ־%1</translation>
    </message>
    <message>
        <source>✓ Submitted</source>
        <translation>✓ נשלח</translation>
    </message>
    <message>
        <source>Read as %1, and not submitted yet</source>
        <translation>נקרא כ־%1, ועוד לא נשלח</translation>
    </message>
    <message>
        <source>Not submitted yet</source>
        <translation>עוד לא נשלח</translation>
    </message>
    <message>
        <source>Your instructor received no answer to this.</source>
        <translation>המרצה לא קיבל תשובה לשאלה הזאת.</translation>
    </message>
</context>
<context>
    <name>lab::AssignmentForm</name>
    <message>
        <source>Create</source>
        <translation>יצירה</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>למשל %1</translation>
    </message>
    <message>
        <source>Tick exercises, or open one and tick its questions. A double click or F2 changes a question&apos;s points.</source>
        <translation>סמנו תרגילים, או פתחו תרגיל וסמנו את שאלותיו. לחיצה כפולה או F2 משנות את הנקודות של שאלה.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>שאלות</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>נקודות</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>שם</translation>
    </message>
    <message>
        <source>Due at</source>
        <translation>מועד הגשה</translation>
    </message>
    <message>
        <source>Percent lost per day late</source>
        <translation>אחוז הפחתה ליום איחור</translation>
    </message>
    <message>
        <source>Graded: own numbers, and no verdicts until feedback</source>
        <translation>לציון: מספרים אישיים, ובלי בדיקה עד המשוב</translation>
    </message>
    <message>
        <source>Measurements need a real GPU</source>
        <translation>המדידות דורשות GPU אמיתי</translation>
    </message>
</context>
<context>
    <name>lab::AssignmentPage</name>
    <message>
        <source>Go to Hand in</source>
        <translation>מעבר להגשה</translation>
    </message>
    <message>
        <source>Your last answer to each question counts, and you see no verdict until your feedback comes.</source>
        <translation>התשובה האחרונה שלכם לכל שאלה היא שנחשבת, ולא תראו אם צדקתם עד שיגיע המשוב.</translation>
    </message>
    <message>
        <source>These are the lesson&apos;s own questions, so an answer there counts here too.</source>
        <translation>אלה השאלות של השיעור עצמו, ולכן תשובה שם נחשבת גם כאן.</translation>
    </message>
    <message>
        <source>Your work counts from when your instructor receives your hand-in.</source>
        <translation>העבודה שלכם נחשבת מהרגע שבו המרצה מקבל את ההגשה.</translation>
    </message>
    <message>
        <source>Your grade is %1</source>
        <translation>הציון שלכם הוא %1</translation>
    </message>
    <message>
        <source>It is for the work that you had handed in.</source>
        <translation>הוא ניתן על העבודה שהגשתם.</translation>
    </message>
    <message>
        <source>Go to the experiment</source>
        <translation>מעבר לניסוי</translation>
    </message>
</context>
<context>
    <name>lab::AssignmentsPage</name>
    <message>
        <source>Assignments</source>
        <translation>מטלות</translation>
    </message>
    <message>
        <source>New assignment</source>
        <translation>מטלה חדשה</translation>
    </message>
    <message>
        <source>Save its file…</source>
        <translation>שמירת הקובץ שלה…</translation>
    </message>
    <message>
        <source>Put it in the class&apos;s folder</source>
        <translation>הנחה בתיקיית הכיתה</translation>
    </message>
    <message>
        <source>Hand it out</source>
        <translation>חלוקת המטלה</translation>
    </message>
    <message>
        <source>Every student gets the same file. It holds no key.</source>
        <translation>כל הסטודנטים מקבלים אותו קובץ. אין בו תשובות.</translation>
    </message>
    <message>
        <source>An assignment has its own due time and its own grade. Without one, the grade is that of the whole course.</source>
        <translation>למטלה יש מועד הגשה וציון משלה. בלי מטלה, הציון הוא של הקורס כולו.</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>מטלה</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>שינוי</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>כולם</translation>
    </message>
    <message>
        <source>Due time and extensions</source>
        <translation>מועד הגשה והארכות</translation>
    </message>
    <message>
        <source>With a student&apos;s id, the time is an extension for them alone. An empty time takes it back.</source>
        <translation>עם מזהה של סטודנט, המועד הוא הארכה לסטודנט הזה בלבד. מועד ריק מבטל אותה.</translation>
    </message>
    <message>
        <source>%1 is ready to hand out</source>
        <translation>המטלה %1 מוכנה לחלוקה</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>כן</translation>
    </message>
    <message>
        <source>No</source>
        <translation>לא</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>שם</translation>
    </message>
    <message>
        <source>Graded</source>
        <translation>לציון</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>נקודות</translation>
    </message>
    <message>
        <source>Due at</source>
        <translation>מועד הגשה</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>שאלות</translation>
    </message>
    <message>
        <source>%1 until %2</source>
        <translation>%1 עד %2</translation>
    </message>
    <message>
        <source>No one has an extension.</source>
        <translation>לאיש אין הארכה.</translation>
    </message>
    <message>
        <source>Extensions: %1.</source>
        <translation>הארכות: %1.</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>השינוי נשמר</translation>
    </message>
    <message>
        <source>The grades follow it now. Students see it once you hand the assignment out again.</source>
        <translation>הציונים מחושבים לפיו מעכשיו. הסטודנטים יראו אותו כשתחלקו שוב את המטלה.</translation>
    </message>
    <message>
        <source>The assignment is written</source>
        <translation>המטלה נכתבה</translation>
    </message>
    <message>
        <source>Percent lost per day late</source>
        <translation>אחוז הפחתה ליום איחור</translation>
    </message>
    <message>
        <source>For</source>
        <translation>עבור</translation>
    </message>
</context>
<context>
    <name>lab::BackupPage</name>
    <message>
        <source>Back up…</source>
        <translation>גיבוי…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>שחזור…</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>גיבוי</translation>
    </message>
    <message>
        <source>The whole class, with its marks, is in %1.</source>
        <translation>כל הכיתה, כולל הציונים, נמצאת בקובץ %1.</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>סיסמה</translation>
    </message>
    <message>
        <source>With eight or more characters it locks the class tools, and it opens any profile that has a PIN. It does not encrypt the file: anyone on this login can read or change that with other programs. Keep grades under an account of your own.</source>
        <translation>סיסמה של שמונה תווים או יותר נועלת את כלי הכיתה, ופותחת כל פרופיל שיש לו PIN. היא לא מצפינה את הקובץ: כל מי שמשתמש בחשבון הזה יכול לקרוא או לשנות אותו בתוכניות אחרות. שמרו את הציונים בחשבון משלכם.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>גיבוי</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>שחזור</translation>
    </message>
    <message>
        <source>Backups (*.sqlite *.bak)</source>
        <translation>גיבויים (*.sqlite *.bak)</translation>
    </message>
    <message>
        <source>The backup is written</source>
        <translation>הגיבוי נשמר</translation>
    </message>
    <message>
        <source>Replace every student, answer and mark with the backup&apos;s?</source>
        <translation>להחליף את כל הסטודנטים, התשובות והציונים באלה שבגיבוי?</translation>
    </message>
    <message>
        <source>%1
What is here now is first copied to a file beside the database.</source>
        <translation>%1
מה שנמצא כאן עכשיו יועתק קודם לקובץ לצד מסד הנתונים.</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>השחזור הושלם</translation>
    </message>
    <message>
        <source>What was here before is in %1.</source>
        <translation>מה שהיה כאן קודם נמצא בקובץ %1.</translation>
    </message>
    <message>
        <source>Terms and backups</source>
        <translation>סמסטרים וגיבויים</translation>
    </message>
    <message>
        <source>Start a new class…</source>
        <translation>פתיחת כיתה חדשה…</translation>
    </message>
    <message>
        <source>Open a class…</source>
        <translation>מעבר לכיתה אחרת…</translation>
    </message>
    <message>
        <source>Archive this class…</source>
        <translation>שמירת הכיתה בארכיון…</translation>
    </message>
    <message>
        <source>Open the first class</source>
        <translation>חזרה לכיתה הראשונה</translation>
    </message>
    <message>
        <source>A new class takes this one&apos;s assignments and comments</source>
        <translation>כיתה חדשה מקבלת את המטלות וההערות של הכיתה הזאת</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>סמסטרים</translation>
    </message>
    <message>
        <source>Each class is one file. A new one has no students and no grades. An archive is a copy that can be opened and never changed.</source>
        <translation>כל כיתה היא קובץ אחד. בכיתה חדשה אין סטודנטים ואין ציונים. ארכיון הוא עותק שאפשר לפתוח ואי אפשר לשנות.</translation>
    </message>
    <message>
        <source>Open a class</source>
        <translation>מעבר לכיתה אחרת</translation>
    </message>
    <message>
        <source>Classes (*.sqlite)</source>
        <translation>כיתות (*.sqlite)</translation>
    </message>
    <message>
        <source>The new class</source>
        <translation>הכיתה החדשה</translation>
    </message>
    <message>
        <source>The archive</source>
        <translation>הארכיון</translation>
    </message>
    <message>
        <source>The class is archived</source>
        <translation>הכיתה נשמרה בארכיון</translation>
    </message>
</context>
<context>
    <name>lab::CalculatorPanel</name>
    <message>
        <source>Work in flight</source>
        <translation>עבודה בטיסה</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latency</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Throughput</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>מחזורים</translation>
    </message>
    <message>
        <source>ns</source>
        <translation>ns</translation>
    </message>
    <message>
        <source>ops/cycle</source>
        <translation>פעולות/מחזור</translation>
    </message>
    <message>
        <source>ops/ns</source>
        <translation>פעולות/ns</translation>
    </message>
    <message>
        <source>B/cycle</source>
        <translation>בתים/מחזור</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>One SM</source>
        <translation>SM אחד</translation>
    </message>
    <message>
        <source>The whole GPU</source>
        <translation>ה-GPU כולו</translation>
    </message>
    <message>
        <source>Solve for</source>
        <translation>מה לחשב</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>בטיסה</translation>
    </message>
    <message>
        <source>Rate is for</source>
        <translation>הקצב הוא של</translation>
    </message>
    <message>
        <source>ILP</source>
        <translation>ILP</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>כרטיס</translation>
    </message>
    <message>
        <source>Can my kernel hold them? →</source>
        <translation>ה-kernel שלי יכול להחזיק אותם? ←</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>בתים</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>פעולות</translation>
    </message>
    <message numerus="yes">
        <source>%1 warps · %2</source>
        <translation>
            <numerusform>%1 warp · %2</numerusform>
            <numerusform>%1 warps · %2</numerusform>
        </translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>אין עדיין תשובה</translation>
    </message>
    <message>
        <source>Run the experiment of exercise 5 or 6 first</source>
        <translation>הריצו קודם את הניסוי של תרגיל 5 או 6</translation>
    </message>
    <message>
        <source>%1: latency and peak rate of %2.</source>
        <translation>%1: ה-latency וקצב השיא של %2.</translation>
    </message>
    <message>
        <source>Unit of latency</source>
        <translation>יחידת ה-latency</translation>
    </message>
    <message>
        <source>Unit of throughput</source>
        <translation>יחידת ה-throughput</translation>
    </message>
    <message>
        <source>From a measurement</source>
        <translation>מתוך מדידה</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Thread</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Warp</translation>
    </message>
    <message>
        <source>Bytes per thread</source>
        <translation>בתים לכל thread</translation>
    </message>
    <message>
        <source>Operations per</source>
        <translation>פעולות לכל</translation>
    </message>
</context>
<context>
    <name>lab::CalibrationBar</name>
    <message>
        <source>Close</source>
        <translation>סגירה</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>Calibrate on my GPU</source>
        <translation>כיול על ה-GPU שלי</translation>
    </message>
    <message>
        <source>Starting the worker</source>
        <translation>תוכנית המדידה עולה</translation>
    </message>
    <message>
        <source>The model now uses the numbers from your card</source>
        <translation>המודל משתמש עכשיו במספרים של הכרטיס שלכם</translation>
    </message>
    <message>
        <source>This preset uses its own numbers, not those of a calibrated card.</source>
        <translation>התרחיש הזה משתמש במספרים משלו, ולא באלה של כרטיס מכויל.</translation>
    </message>
</context>
<context>
    <name>lab::ChainEditor</name>
    <message>
        <source>The instructions that each thread repeats</source>
        <translation>הפקודות שכל thread חוזר עליהן</translation>
    </message>
    <message>
        <source>Write one instruction per line: a name, =, LDG or FMA, and the names that it needs.
Add &quot;6 cycles&quot; to give it its own latency, &quot;32 times&quot; to repeat it, or &quot;scattered&quot; to a load.</source>
        <translation>כתבו פקודה אחת בכל שורה: שם, הסימן =, אחריו LDG או FMA, והשמות שהפקודה צריכה.
הוסיפו &quot;6 cycles&quot; כדי לתת לה latency משלה, &quot;32 times&quot; כדי לחזור עליה, או &quot;scattered&quot; לטעינה מפוזרת.</translation>
    </message>
</context>
<context>
    <name>lab::ClassModel</name>
    <message>
        <source>Name</source>
        <translation>שם</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>מזהה</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>קבוצה</translation>
    </message>
    <message>
        <source>Ex. %1
+%2</source>
        <translation>תרגיל %1
+%2</translation>
    </message>
    <message>
        <source>Ex. %1
of %2</source>
        <translation>תרגיל %1
מתוך %2</translation>
    </message>
    <message>
        <source>Total
of %1</source>
        <translation>סך הכול
מתוך %1</translation>
    </message>
    <message>
        <source>To
mark</source>
        <translation>נותרו
לבדיקה</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>הוגש</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>ניסיונות</translation>
    </message>
    <message>
        <source>Solutions
opened</source>
        <translation>פתרונות
שנפתחו</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>הרצות</translation>
    </message>
    <message>
        <source>To look at</source>
        <translation>כדאי לבדוק</translation>
    </message>
    <message>
        <source>Total
of %1 + bonus</source>
        <translation>סך הכול
מתוך %1 + בונוס</translation>
    </message>
</context>
<context>
    <name>lab::ClassPage</name>
    <message>
        <source>Class</source>
        <translation>כיתה</translation>
    </message>
    <message>
        <source>Choose a student to open their work. • awaits marking.</source>
        <translation>בחרו סטודנט כדי לפתוח את עבודתו. הסימן • מציין שיש מה לבדוק.</translation>
    </message>
    <message>
        <source>No students yet</source>
        <translation>אין עדיין סטודנטים</translation>
    </message>
    <message>
        <source>Start with a roster, or go straight to the hand-ins.</source>
        <translation>התחילו ברשימת כיתה, או עברו ישר להגשות.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>ייבוא</translation>
    </message>
    <message>
        <source>Students: %1 of %2 · answers to mark: %3</source>
        <translation>סטודנטים: %1 מתוך %2 · תשובות לבדיקה: %3</translation>
    </message>
    <message>
        <source>Search by name, id, login or email</source>
        <translation>חיפוש לפי שם, מזהה, שם משתמש או דוא״ל</translation>
    </message>
    <message>
        <source>Awaits marking</source>
        <translation>ממתינים לבדיקה</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>כיתה: %1</translation>
    </message>
    <message>
        <source>Choose a student to read all of it. None of it is proof, and it changes no mark.</source>
        <translation>בחרו סטודנט כדי לקרוא הכול. דבר מזה אינו הוכחה, ושום ציון אינו משתנה.</translation>
    </message>
    <message>
        <source>• awaits marking. * rests on the student&apos;s word.</source>
        <translation>• ממתין לבדיקה. * לפי דיווח הסטודנט.</translation>
    </message>
    <message>
        <source>Work that another student&apos;s file claims too: %1</source>
        <translation>עבודות שמופיעות גם בקובץ של סטודנט אחר: %1</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>ראיות</translation>
    </message>
    <message>
        <source>Graded assignments are not in these figures. Choose one in the list at the top of the sidebar.</source>
        <translation>מטלות לציון אינן נכללות בנתונים האלה. בחרו מטלה ברשימה שבראש סרגל הצד.</translation>
    </message>
</context>
<context>
    <name>lab::ClassTools</name>
    <message>
        <source>Class</source>
        <translation>כיתה</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>ייבוא</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>בדיקה</translation>
    </message>
    <message>
        <source>Understanding</source>
        <translation>הבנה</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>ייצוא</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>מדריך</translation>
    </message>
    <message>
        <source>Leave the class tools</source>
        <translation>יציאה מכלי הכיתה</translation>
    </message>
    <message>
        <source>Leaving stops it.</source>
        <translation>היציאה תעצור אותה.</translation>
    </message>
    <message>
        <source>Some marks are typed but not saved</source>
        <translation>יש ציונים שהוקלדו ולא נשמרו</translation>
    </message>
    <message>
        <source>They are for %1.</source>
        <translation>אלה הציונים של %1.</translation>
    </message>
    <message>
        <source>Class tools</source>
        <translation>כלי כיתה</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>לצאת בכל זאת</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>מטלות</translation>
    </message>
    <message>
        <source>Terms and backups</source>
        <translation>סמסטרים וגיבויים</translation>
    </message>
    <message>
        <source>The passphrase of %1</source>
        <translation>הסיסמה של %1</translation>
    </message>
    <message>
        <source>%1 (archive)</source>
        <translation>%1 (ארכיון)</translation>
    </message>
    <message>
        <source>The whole course</source>
        <translation>הקורס כולו</translation>
    </message>
    <message>
        <source>An import, export, backup or run of code has not finished</source>
        <translation>ייבוא, ייצוא, גיבוי או הרצת קוד עדיין לא הסתיימו</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>מטלה</translation>
    </message>
</context>
<context>
    <name>lab::CodeChoice</name>
    <message>
        <source>Program</source>
        <translation>תוכנית</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>הקוד שלכם</translation>
    </message>
    <message>
        <source>Solution, stage %1</source>
        <translation>פתרון, שלב %1</translation>
    </message>
    <message>
        <source>Worked solution</source>
        <translation>פתרון מלא</translation>
    </message>
    <message>
        <source>Faulty sample %1</source>
        <translation>דוגמה שגויה %1</translation>
    </message>
    <message>
        <source>Attempt %1: %2</source>
        <translation>ניסיון %1: %2</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>ניסיון %1</translation>
    </message>
    <message>
        <source>Attempt %1: predicted %2</source>
        <translation>ניסיון %1: ניבוי של %2</translation>
    </message>
    <message>
        <source>Attempt %1: recorded %2</source>
        <translation>ניסיון %1: הקלטה של %2</translation>
    </message>
</context>
<context>
    <name>lab::CodeDraft</name>
    <message>
        <source>Edit here again</source>
        <translation>חזרה לעריכה כאן</translation>
    </message>
    <message>
        <source>That was not pasted</source>
        <translation>הטקסט לא הודבק</translation>
    </message>
    <message>
        <source>A program has at most %1 KiB.</source>
        <translation>גודל תוכנית מוגבל ל-%1 KiB.</translation>
    </message>
    <message>
        <source>Reset to the starter</source>
        <translation>חזרה לקוד ההתחלתי</translation>
    </message>
    <message>
        <source>Save as a file, and follow it…</source>
        <translation>שמירה כקובץ ומעקב אחריו…</translation>
    </message>
    <message>
        <source>Save for your own editor</source>
        <translation>שמירה לעורך משלכם</translation>
    </message>
    <message>
        <source>Follow a file from your own editor…</source>
        <translation>מעקב אחר קובץ מעורך משלכם…</translation>
    </message>
    <message>
        <source>Follow a file</source>
        <translation>מעקב אחר קובץ</translation>
    </message>
    <message>
        <source>The starter is back.</source>
        <translation>הקוד ההתחלתי הוחזר.</translation>
    </message>
    <message>
        <source>The file has taken the place of what was in the editor.</source>
        <translation>הקובץ החליף את מה שהיה בעורך.</translation>
    </message>
    <message>
        <source>What was there is kept in your history.</source>
        <translation>מה שהיה שם שמור בהיסטוריה שלכם.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>ביטול הפעולה</translation>
    </message>
    <message>
        <source>Following %1. Save it there, and run it here.</source>
        <translation>הקובץ %1 במעקב. שמרו אותו שם, והריצו אותו כאן.</translation>
    </message>
</context>
<context>
    <name>lab::CodeFigures</name>
    <message>
        <source>Export…</source>
        <translation>ייצוא…</translation>
    </message>
    <message>
        <source>Export as .png, .pdf or .csv</source>
        <translation>ייצוא לקובץ png, pdf או csv</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>תרשים</translation>
    </message>
</context>
<context>
    <name>lab::CodeHistory</name>
    <message>
        <source>Programs</source>
        <translation>תוכניות</translation>
    </message>
    <message>
        <source>No programs yet.</source>
        <translation>עדיין אין תוכניות.</translation>
    </message>
</context>
<context>
    <name>lab::CodePanel</name>
    <message>
        <source>This program</source>
        <translation>התוכנית הזו</translation>
    </message>
    <message>
        <source>The built-in kernel</source>
        <translation>ה-kernel המובנה</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>הקוד שלכם</translation>
    </message>
    <message>
        <source>Tab indents. Press Escape, then Tab, to leave the editor.</source>
        <translation>Tab מוסיף הזחה. כדי לצאת מהעורך, הקישו Escape ואחריו Tab.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>התקדמות</translation>
    </message>
    <message>
        <source>Try your own first</source>
        <translation>נסו קודם בעצמכם</translation>
    </message>
    <message>
        <source>Each example gives the solution away. Opening one costs no marks, and is noted in your history. Your own code stays as it is.</source>
        <translation>כל דוגמה חושפת את הפתרון. פתיחת דוגמה לא מורידה נקודות, ונרשמת בהיסטוריה שלכם. הקוד שלכם נשאר כמו שהוא.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>הצגה</translation>
    </message>
    <message>
        <source>Save this run again</source>
        <translation>שמירת ההרצה שוב</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was stored.</source>
        <translation>בוטל. שום דבר לא נשמר.</translation>
    </message>
    <message>
        <source>This needs a GPU</source>
        <translation>לשם כך נדרש GPU</translation>
    </message>
    <message>
        <source>Use the built-in kernel&apos;s recording</source>
        <translation>שימוש בהקלטה של ה-kernel המובנה</translation>
    </message>
    <message>
        <source>Use the recording</source>
        <translation>שימוש בהקלטה</translation>
    </message>
    <message>
        <source>Starting the worker</source>
        <translation>תוכנית המדידה עולה</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>הרצה</translation>
    </message>
    <message>
        <source>Play the recording</source>
        <translation>הפעלת ההקלטה</translation>
    </message>
    <message>
        <source>Another experiment is using the GPU</source>
        <translation>ניסוי אחר משתמש ב-GPU</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>בנייה</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>ניתוח ביצועים</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>File</source>
        <translation>קובץ</translation>
    </message>
    <message>
        <source>CUDA (*.cu)</source>
        <translation>CUDA (*.cu)</translation>
    </message>
    <message>
        <source>Your prediction, in %1</source>
        <translation>הניבוי שלכם, ב-%1</translation>
    </message>
    <message>
        <source>This is an earlier attempt.</source>
        <translation>זה ניסיון קודם.</translation>
    </message>
    <message>
        <source>Go on from here</source>
        <translation>המשך מכאן</translation>
    </message>
    <message>
        <source>The attempt is in the editor.</source>
        <translation>הניסיון נמצא בעורך.</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>המודל רץ</translation>
    </message>
    <message>
        <source>Use the starter&apos;s recording</source>
        <translation>שימוש בהקלטה של הקוד ההתחלתי</translation>
    </message>
    <message>
        <source>Without a GPU, your code gets a dry run</source>
        <translation>בלי GPU, הקוד שלכם מקבל הרצה יבשה</translation>
    </message>
    <message>
        <source>Without a GPU, the model explains your code</source>
        <translation>בלי GPU, המודל מסביר את הקוד שלכם</translation>
    </message>
</context>
<context>
    <name>lab::CodeRunner</name>
    <message>
        <source>The worker was stopped.</source>
        <translation>תוכנית המדידה נעצרה.</translation>
    </message>
    <message>
        <source>It answered with something other than a report on this program.</source>
        <translation>תוכנית המדידה החזירה משהו שאינו דוח על התוכנית הזאת.</translation>
    </message>
    <message>
        <source>That worker is too old for challenges and dry runs.</source>
        <translation>תוכנית המדידה הזאת ישנה מכדי להריץ אתגרים והרצות יבשות.</translation>
    </message>
</context>
<context>
    <name>lab::CodeView</name>
    <message>
        <source>Code</source>
        <translation>קוד</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>SASS</source>
        <translation>SASS</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernels</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>תוכנית</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>תרשים</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>פלט</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>אוגרים</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>מה נמצא</translation>
    </message>
    <message>
        <source>// SASS needs cuobjdump and nvdisasm, from the full CUDA toolkit, where the program is built.</source>
        <translation>// להצגת SASS נדרשים cuobjdump ו-nvdisasm, מתוך ערכת הכלים המלאה של CUDA, במחשב שבו התוכנית נבנית.</translation>
    </message>
    <message>
        <source>The code has changed since</source>
        <translation>הקוד השתנה מאז</translation>
    </message>
    <message>
        <source>Registers are counted per thread. Occupancy is the share of an SM&apos;s warps that blocks of that size could fill, if enough of them were launched.</source>
        <translation>האוגרים נספרים לכל thread. ה-occupancy הוא שיעור ה-warps של SM ש-blocks בגודל הזה יכולים למלא, אם משגרים מספיק מהם.</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>קוד מכונה</translation>
    </message>
    <message>
        <source>Each dashed line is a mark.</source>
        <translation>כל קו מקווקו הוא סף של ציון.</translation>
    </message>
    <message>
        <source>The curve is for coalesced traffic with this kernel&apos;s share of stores.</source>
        <translation>העקומה היא לתעבורה coalesced, עם אותו שיעור כתיבות כמו ב-kernel הזה.</translation>
    </message>
</context>
<context>
    <name>lab::ColabSection</name>
    <message>
        <source>Save a notebook…</source>
        <translation>שמירת מחברת…</translation>
    </message>
    <message>
        <source>Import its results…</source>
        <translation>ייבוא התוצאות שלה…</translation>
    </message>
    <message>
        <source>Or use Google Colab</source>
        <translation>או השתמשו ב-Google Colab</translation>
    </message>
    <message>
        <source>Save a notebook</source>
        <translation>שמירת מחברת</translation>
    </message>
    <message>
        <source>Import a notebook&apos;s results</source>
        <translation>ייבוא תוצאות של מחברת</translation>
    </message>
    <message>
        <source>Results (*.jsonl *.json *.txt)</source>
        <translation>תוצאות (*.jsonl *.json *.txt)</translation>
    </message>
    <message>
        <source>Saved as %1. In Colab, choose File &gt; Upload notebook.</source>
        <translation>המחברת נשמרה בשם %1. ב-Colab, בחרו File &gt; Upload notebook.</translation>
    </message>
    <message>
        <source>A notebook runs the lesson&apos;s experiments and your code on a free T4. Predictions that you have typed on the Measure tabs are stored when you import its results.</source>
        <translation>מחברת מריצה את ניסויי השיעור ואת הקוד שלכם על T4 חינמי. ניבויים שהקלדתם בלשוניות המדידה נשמרים כשמייבאים את תוצאותיה.</translation>
    </message>
</context>
<context>
    <name>lab::ColumnChooser</name>
    <message>
        <source>Sheet</source>
        <translation>גיליון</translation>
    </message>
    <message>
        <source>Row of titles</source>
        <translation>שורת הכותרות</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>מזהה</translation>
    </message>
    <message>
        <source>Whole name</source>
        <translation>שם מלא</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>שם פרטי</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>שם משפחה</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>קבוצה</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>שם משתמש</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>דוא&quot;ל</translation>
    </message>
    <message>
        <source>None</source>
        <translation>ללא</translation>
    </message>
</context>
<context>
    <name>lab::ExercisePage</name>
    <message>
        <source>Learn</source>
        <translation>לימוד</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>מדידה</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>ציר זמן</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>הקוד שלכם</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>תשובות</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>מודל</translation>
    </message>
    <message>
        <source>Worked solution</source>
        <translation>פתרון מלא</translation>
    </message>
    <message>
        <source>Try the questions first</source>
        <translation>נסו קודם את השאלות</translation>
    </message>
    <message>
        <source>You will remember more of what you worked out yourself. Opening the solution costs no marks, and is noted in your history.</source>
        <translation>תזכרו טוב יותר את מה שפתרתם בעצמכם. פתיחת הפתרון לא מורידה נקודות, ונרשמת בהיסטוריה שלכם.</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>הצגת הפתרון</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>חזרה לשיעור</translation>
    </message>
    <message>
        <source>The solution waits for your feedback</source>
        <translation>הפתרון ממתין למשוב שלכם</translation>
    </message>
</context>
<context>
    <name>lab::ExperimentPanel</name>
    <message>
        <source>Progress</source>
        <translation>התקדמות</translation>
    </message>
    <message>
        <source>Save this run again</source>
        <translation>שמירת ההרצה שוב</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was stored.</source>
        <translation>בוטל. שום דבר לא נשמר.</translation>
    </message>
    <message>
        <source>Use the recording</source>
        <translation>שימוש בהקלטה</translation>
    </message>
    <message>
        <source>Use the lesson&apos;s recording</source>
        <translation>שימוש בהקלטה של השיעור</translation>
    </message>
    <message>
        <source>Starting the worker</source>
        <translation>תוכנית המדידה עולה</translation>
    </message>
    <message>
        <source>Run the model</source>
        <translation>הרצת המודל</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>הרצה</translation>
    </message>
    <message>
        <source>Play the recording</source>
        <translation>הפעלת ההקלטה</translation>
    </message>
    <message>
        <source>%1 (recording)</source>
        <translation>%1 (הקלטה)</translation>
    </message>
    <message>
        <source>Another experiment is using the GPU</source>
        <translation>ניסוי אחר משתמש ב-GPU</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>Predict again</source>
        <translation>ניבוי חדש</translation>
    </message>
    <message>
        <source>Choose one of the lesson&apos;s settings from the list, or run these on a GPU.</source>
        <translation>בחרו מהרשימה אחת מההגדרות של השיעור, או הריצו את ההגדרות האלה על GPU.</translation>
    </message>
</context>
<context>
    <name>lab::ExperimentRunner</name>
    <message>
        <source>The worker was stopped.</source>
        <translation>תוכנית המדידה נעצרה.</translation>
    </message>
    <message>
        <source>It answered with something other than a result.</source>
        <translation>תוכנית המדידה החזירה משהו שאינו תוצאה.</translation>
    </message>
</context>
<context>
    <name>lab::ExplanationView</name>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>קוד</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>קוד מכונה</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Throughput</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>ציר זמן</translation>
    </message>
    <message>
        <source>The curve is for coalesced traffic with this kernel&apos;s share of stores.</source>
        <translation>העקומה היא לתעבורה coalesced, עם אותו שיעור כתיבות כמו ב-kernel הזה.</translation>
    </message>
    <message>
        <source>The model finds no change to its launch or its loads that would gain much.</source>
        <translation>המודל אינו מוצא שינוי בשיגור או בטעינות שיועיל בהרבה.</translation>
    </message>
    <message>
        <source>The model has no advice for this kernel. Measure it, as a whole program on a GPU.</source>
        <translation>למודל אין עצה ל-kernel הזה. מדדו אותו, כתוכנית שלמה על GPU.</translation>
    </message>
    <message>
        <source>What limits it</source>
        <translation>מה מגביל אותו</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>מה כדאי לנסות</translation>
    </message>
</context>
<context>
    <name>lab::ExportPage</name>
    <message>
        <source>Write feedback files…</source>
        <translation>יצירת קובצי משוב…</translation>
    </message>
    <message>
        <source>Write PDF reports…</source>
        <translation>יצירת דוחות PDF…</translation>
    </message>
    <message>
        <source>For the students</source>
        <translation>לסטודנטים</translation>
    </message>
    <message>
        <source>A file for each student, in a folder that you choose. They open feedback under Hand in, and see it beside their answers. Anyone who has a file can read it, so give each student only their own.</source>
        <translation>קובץ לכל סטודנט, בתיקייה שתבחרו. הסטודנטים פותחים את המשוב בעמוד ״הגשה״, ורואים אותו לצד התשובות שלהם. כל מי שהקובץ בידיו יכול לקרוא אותו, לכן תנו לכל סטודנט רק את שלו.</translation>
    </message>
    <message>
        <source>Mark again…</source>
        <translation>בדיקה מחדש…</translation>
    </message>
    <message>
        <source>After a key has changed</source>
        <translation>אחרי שינוי של תשובה נכונה</translation>
    </message>
    <message>
        <source>Verdicts stand until you mark the automatic answers again with today&apos;s course. Marks that you gave stay.</source>
        <translation>תוצאות הבדיקה האוטומטית נשארות בתוקף עד שתבדקו מחדש לפי הקורס הנוכחי. ציונים שנתתם בעצמכם נשארים.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>ייצוא</translation>
    </message>
    <message>
        <source>Folder for feedback</source>
        <translation>תיקייה למשוב</translation>
    </message>
    <message>
        <source>Folder for reports</source>
        <translation>תיקייה לדוחות</translation>
    </message>
    <message>
        <source>Choose the download…</source>
        <translation>בחירת הקובץ שהורד…</translation>
    </message>
    <message>
        <source>Write our own sheet…</source>
        <translation>יצירת גיליון משלנו…</translation>
    </message>
    <message>
        <source>Write the upload…</source>
        <translation>יצירת הקובץ להעלאה…</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>עמודה</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>מתוך</translation>
    </message>
    <message>
        <source>The LMS&apos;s download</source>
        <translation>הקובץ שהורד מה-LMS</translation>
    </message>
    <message>
        <source>Sheets (*.csv *.tsv *.txt *.xls)</source>
        <translation>גיליונות (*.csv *.tsv *.txt *.xls)</translation>
    </message>
    <message>
        <source>The upload</source>
        <translation>הקובץ להעלאה</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>גיליון ציונים</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>ציונים</translation>
    </message>
    <message>
        <source>Make the assignment in your LMS and download its grades. This fills the assignment&apos;s column, and you upload the result as it is. Our own sheet has the points by exercise.</source>
        <translation>צרו את המטלה ב-LMS והורידו את קובץ הציונים שלה. התוכנית ממלאת את עמודת המטלה, ואתם מעלים את התוצאה כמו שהיא. בגיליון משלנו הנקודות מפורטות לפי תרגיל.</translation>
    </message>
    <message>
        <source>%1 · %2 · students: %3</source>
        <translation>%1 · %2 · סטודנטים: %3</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>נשמר הקובץ %1</translation>
    </message>
    <message>
        <source>Every automatic mark agrees with today&apos;s course.</source>
        <translation>כל הציונים האוטומטיים תואמים את הקורס הנוכחי.</translation>
    </message>
    <message>
        <source>Preview: nothing has changed yet</source>
        <translation>תצוגה מקדימה: שום דבר עוד לא השתנה</translation>
    </message>
    <message>
        <source>Marked again</source>
        <translation>נבדק מחדש</translation>
    </message>
    <message>
        <source>Answers that gain points: %1. Answers that lose them: %2.</source>
        <translation>תשובות שמקבלות נקודות: %1. תשובות שמאבדות נקודות: %2.</translation>
    </message>
    <message>
        <source>Mark again</source>
        <translation>בדיקה מחדש</translation>
    </message>
    <message>
        <source>There are no marks to send yet.</source>
        <translation>אין עדיין ציונים לשליחה.</translation>
    </message>
    <message>
        <source>Feedback files written: %1</source>
        <translation>קובצי משוב שנוצרו: %1</translation>
    </message>
    <message>
        <source>Reports written: %1</source>
        <translation>דוחות שנוצרו: %1</translation>
    </message>
    <message>
        <source>Bonus points may pass full marks</source>
        <translation>הבונוס יכול לחרוג מהציון המלא</translation>
    </message>
    <message>
        <source>Leave out other assignments, and students without work</source>
        <translation>השמטת מטלות אחרות וסטודנטים ללא עבודה</translation>
    </message>
    <message>
        <source>Save the marks…</source>
        <translation>שמירת הציונים…</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>ציונים</translation>
    </message>
    <message>
        <source>For another marker</source>
        <translation>לבודק אחר</translation>
    </message>
    <message>
        <source>One file has every mark and assignment. They take it in under Import.</source>
        <translation>קובץ אחד מכיל את כל הציונים והמטלות. הבודק האחר קולט אותו בדף הייבוא.</translation>
    </message>
    <message>
        <source>Grades of %1</source>
        <translation>הציונים של %1</translation>
    </message>
    <message>
        <source>Marks written: %1</source>
        <translation>ציונים שנכתבו: %1</translation>
    </message>
</context>
<context>
    <name>lab::Figure</name>
    <message>
        <source>Bytes in flight on one SM</source>
        <translation>בתים בטיסה ב-SM אחד</translation>
    </message>
    <message>
        <source>Warps per SM</source>
        <translation>Warps לכל SM</translation>
    </message>
    <message>
        <source>Loads per thread (ILP)</source>
        <translation>טעינות (ILP) לכל thread</translation>
    </message>
    <message>
        <source>Bytes per load</source>
        <translation>בתים לטעינה</translation>
    </message>
    <message>
        <source>With %1, the SM has %2 bytes in flight, which is %3% of the %4 that the memory&apos;s peak needs.</source>
        <translation>עם %1, ה-SM מחזיק %2 בתים בטיסה, שהם %3% מתוך %4 שנדרשים לשיא של הזיכרון.</translation>
    </message>
    <message>
        <source>This card&apos;s SM holds only %1 warps.</source>
        <translation>ה-SM של הכרטיס הזה מחזיק רק %1 warps.</translation>
    </message>
    <message>
        <source>Needed: %1 cycles × %2 bytes per cycle ≈ %3 bytes</source>
        <translation>נדרשים: %1 מחזורים × %2 בתים למחזור ≈ %3 בתים</translation>
    </message>
    <message>
        <source>In flight: %1 × 32 threads × %2 × %3 bytes = %4 bytes</source>
        <translation>בטיסה: %1 × 32 threads × %2 × %3 בתים = %4 בתים</translation>
    </message>
    <message>
        <source>Bytes in flight per warp: each box is one load by a warp</source>
        <translation>בתים בטיסה לכל warp: כל תיבה היא טעינה אחת של warp</translation>
    </message>
    <message>
        <source>Throughput against warps per SM</source>
        <translation>ה-throughput כתלות במספר ה-warps לכל SM</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>לפני</translation>
    </message>
    <message>
        <source>This is a sketch, not a measurement.</source>
        <translation>זהו איור סכמטי, ולא מדידה.</translation>
    </message>
    <message>
        <source>%1 is still rising at %3 warps, where it reaches %2%.</source>
        <translation>%1 עדיין עולה ב-%3 warps, ושם היא מגיעה ל-%2%.</translation>
    </message>
    <message>
        <source>%1 levels off at %2% from %3 warps.</source>
        <translation>%1 מתייצבת על %2% החל מ-%3 warps.</translation>
    </message>
    <message>
        <source>The curve marked Before</source>
        <translation>העקומה המסומנת &quot;לפני&quot;</translation>
    </message>
    <message>
        <source>Curve %1</source>
        <translation>עקומה %1</translation>
    </message>
    <message>
        <source>Throughput (%)</source>
        <translation>Throughput (%)</translation>
    </message>
    <message>
        <source>People on an escalator</source>
        <translation>אנשים על מדרגות נעות</translation>
    </message>
    <message>
        <source>Time per ride</source>
        <translation>משך הנסיעה</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 שניות</translation>
    </message>
    <message>
        <source>People stepping on</source>
        <translation>אנשים שעולים</translation>
    </message>
    <message>
        <source>%1 per second</source>
        <translation>%1 בשנייה</translation>
    </message>
    <message>
        <source>A ride takes %1 s, and people step on at a rate of %2 per second. So on average the number of people on the escalator is %1 × %2 = %3.</source>
        <translation>הנסיעה נמשכת %1 שניות, ואנשים עולים בקצב של %2 בשנייה. לכן מספר האנשים הממוצע על המדרגות הנעות הוא %1 × %2 = %3.</translation>
    </message>
    <message>
        <source>On the escalator: %1 × %2 = %3</source>
        <translation>על המדרגות הנעות: %1 × %2 = %3</translation>
    </message>
    <message>
        <source>On: %1 per second</source>
        <translation>עולים: %1 בשנייה</translation>
    </message>
    <message>
        <source>Off: %1 per second</source>
        <translation>יורדים: %1 בשנייה</translation>
    </message>
    <message>
        <source>A ride takes %1 s</source>
        <translation>הנסיעה נמשכת %1 שניות</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>עצירה</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>הפעלה</translation>
    </message>
    <message>
        <source>From the GPU down to a warp</source>
        <translation>מה-GPU ועד ל-warp</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>התקרבות</translation>
    </message>
    <message>
        <source>Blocks in the grid</source>
        <translation>מספר ה-blocks ב-grid</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>Threads לכל block</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>SM</source>
        <translation>SM</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Warp</translation>
    </message>
    <message>
        <source>The grid has %1 of %2 threads, or %3 threads in all. Each block goes whole to one SM.</source>
        <translation>ב-grid יש %1 של %2 threads, ובסך הכול %3 threads. כל block עובר בשלמותו ל-SM אחד.</translation>
    </message>
    <message>
        <source>The SMs are full, so %1 must wait.</source>
        <translation>ה-SMs מלאים, ולכן על %1 להמתין.</translation>
    </message>
    <message>
        <source>This sketch has %1 SMs, and an H100 has %2.</source>
        <translation>באיור הזה יש %1 SMs, וב-H100 יש %2.</translation>
    </message>
    <message>
        <source>SM 0 holds %1 of %2 each, which makes %3. While one warp waits, the SM can run another.</source>
        <translation>ב-SM 0 יש %1 של %2 כל אחד, ובסך הכול %3. בזמן ש-warp אחד ממתין, ה-SM יכול להריץ אחר.</translation>
    </message>
    <message>
        <source>Block 0 has %1 threads. The SM splits them into groups of 32, which makes %2.</source>
        <translation>ב-block 0 יש %1 threads. ה-SM מחלק אותם לקבוצות של 32, כלומר ל-%2.</translation>
    </message>
    <message>
        <source>Warp 0 is threads 0 to 31 of its block. The SM issues one instruction for the whole warp, and each of the 32 threads applies it to its own data.</source>
        <translation>ב-warp 0 נמצאים threads 0 עד 31 של ה-block שלו. ה-SM מנפיק פקודה אחת ל-warp כולו, וכל אחד מ-32 ה-threads מבצע אותה על הנתונים שלו.</translation>
    </message>
    <message>
        <source>The grid&apos;s blocks (the dashed ones are waiting)</source>
        <translation>ה-blocks של ה-grid (המקווקווים ממתינים)</translation>
    </message>
    <message>
        <source>The grid&apos;s blocks</source>
        <translation>ה-blocks של ה-grid</translation>
    </message>
    <message>
        <source>SM %1</source>
        <translation>SM %1</translation>
    </message>
    <message>
        <source>SM 0: each bar is one warp</source>
        <translation>ב-SM 0: כל פס הוא warp אחד</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>Warp %1</source>
        <translation>warp %1</translation>
    </message>
    <message>
        <source>Block 0: each square is one thread</source>
        <translation>ב-block 0: כל ריבוע הוא thread אחד</translation>
    </message>
    <message>
        <source>Threads %1 to %2</source>
        <translation>ה-threads %1 עד %2</translation>
    </message>
    <message>
        <source>One instruction for all 32 threads</source>
        <translation>פקודה אחת לכל 32 ה-threads</translation>
    </message>
    <message>
        <source>Warp 0: each thread has its own number</source>
        <translation>ב-warp 0: לכל thread מספר משלו</translation>
    </message>
    <message>
        <source>The host and the GPU during eight launches</source>
        <translation>ה-host וה-GPU במהלך שמונה launches</translation>
    </message>
    <message>
        <source>Work in each kernel</source>
        <translation>העבודה בכל kernel</translation>
    </message>
    <message>
        <source>Show a graph as well</source>
        <translation>להציג גם graph</translation>
    </message>
    <message>
        <source>Compare with the shortest kernels</source>
        <translation>השוואה ל-kernels הקצרים ביותר</translation>
    </message>
    <message>
        <source>Each kernel has %1 µs of work.</source>
        <translation>בכל kernel יש %1 µs של עבודה.</translation>
    </message>
    <message>
        <source>The shortest kernels take %1 µs each in a loop.</source>
        <translation>בלולאה, כל אחד מה-kernels הקצרים ביותר נמשך %1 µs.</translation>
    </message>
    <message>
        <source>Lecture view</source>
        <translation>תצוגת הרצאה</translation>
    </message>
    <message>
        <source>Leave the lecture view (Esc)</source>
        <translation>יציאה מתצוגת ההרצאה (Esc)</translation>
    </message>
    <message>
        <source>How blocks fill one SM of an H100</source>
        <translation>איך blocks ממלאים SM אחד של H100</translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation>אוגרים לכל thread</translation>
    </message>
    <message>
        <source>Every warp slot is in use.</source>
        <translation>כל המקומות ל-warps תפוסים.</translation>
    </message>
    <message>
        <source>The registers are the limit: too few are left for another block.</source>
        <translation>האוגרים הם המגבלה: לא נותרו מספיק ל-block נוסף.</translation>
    </message>
    <message>
        <source>The warp slots are the limit: too few are left for another block.</source>
        <translation>המקומות ל-warps הם המגבלה: לא נותרו מספיק ל-block נוסף.</translation>
    </message>
    <message>
        <source>An SM holds at most %1 blocks, however small they are.</source>
        <translation>כל SM מחזיק לכל היותר %1 blocks, קטנים ככל שיהיו.</translation>
    </message>
    <message>
        <source>One block needs more registers than the SM can give it, so this kernel cannot be launched.</source>
        <translation>אפילו block אחד צריך יותר אוגרים ממה שה-SM יכול לתת לו, ולכן אי אפשר לשגר את ה-kernel הזה.</translation>
    </message>
    <message>
        <source>The SM holds %1 of %2 each. That is %3 of its %4 warps, an occupancy of %5%.</source>
        <translation>ה-SM מחזיק %1 של %2 כל אחד. אלה %3 מתוך %4 ה-warps שלו, כלומר occupancy של %5%.</translation>
    </message>
    <message>
        <source>Each number is a block. Dashed space is unused.</source>
        <translation>כל מספר הוא block. השטח המקווקו אינו בשימוש.</translation>
    </message>
    <message>
        <source>Registers: %1 of %2 in use, %3 per block</source>
        <translation>אוגרים: %1 מתוך %2 בשימוש, %3 לכל block</translation>
    </message>
    <message>
        <source>Warp slots: %1 of %2 in use, %3 per block</source>
        <translation>מקומות ל-warps: בשימוש %1 מתוך %2, %3 לכל block</translation>
    </message>
    <message>
        <source>The longest path through a thread&apos;s work</source>
        <translation>המסלול הארוך ביותר בעבודה של thread</translation>
    </message>
    <message>
        <source>Each load</source>
        <translation>כל טעינה</translation>
    </message>
    <message>
        <source>%1 cycles</source>
        <translation>%1 מחזורים</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>חישוב</translation>
    </message>
    <message>
        <source>Load B needs the result of load A</source>
        <translation>טעינה B צריכה את התוצאה של טעינה A</translation>
    </message>
    <message>
        <source>Load A</source>
        <translation>טעינה A</translation>
    </message>
    <message>
        <source>Load B</source>
        <translation>טעינה B</translation>
    </message>
    <message>
        <source>Load B cannot start until load A is back, so only one load is in flight at a time. The longest path is %1 + %1 + %2 = %3 cycles.</source>
        <translation>טעינה B אינה יכולה להתחיל עד שטעינה A חוזרת, ולכן בכל רגע יש רק טעינה אחת בטיסה. המסלול הארוך ביותר הוא %1 + %1 + %2 = %3 מחזורים.</translation>
    </message>
    <message>
        <source>Neither load needs the other, so both are in flight at once. The longest path is %1 + %2 = %3 cycles.</source>
        <translation>אף טעינה אינה צריכה את האחרת, ולכן שתיהן בטיסה בו-זמנית. המסלול הארוך ביותר הוא %1 + %2 = %3 מחזורים.</translation>
    </message>
    <message>
        <source>An arrow leads to what must wait. The longest path is bold.</source>
        <translation>חץ מוביל אל מה שחייב להמתין. המסלול הארוך ביותר מודגש.</translation>
    </message>
    <message>
        <source>Time (cycles)</source>
        <translation>זמן (מחזורים)</translation>
    </message>
    <message>
        <source>Done after %1 cycles</source>
        <translation>סיום אחרי %1 מחזורים</translation>
    </message>
    <message>
        <source>Work in flight is an area</source>
        <translation>עבודה בטיסה היא שטח</translation>
    </message>
    <message>
        <source>Latency of A</source>
        <translation>ה-latency של A</translation>
    </message>
    <message>
        <source>Throughput of A</source>
        <translation>ה-throughput של A</translation>
    </message>
    <message>
        <source>%1 per cycle</source>
        <translation>%1 למחזור</translation>
    </message>
    <message>
        <source>Latency of B</source>
        <translation>ה-latency של B</translation>
    </message>
    <message>
        <source>Throughput of B</source>
        <translation>ה-throughput של B</translation>
    </message>
    <message>
        <source>To run at its full throughput, A needs %1 in flight and B needs %2.</source>
        <translation>כדי לרוץ ב-throughput מלא, A צריך %1 בטיסה ו-B צריך %2.</translation>
    </message>
    <message>
        <source>The two areas are equal.</source>
        <translation>שני השטחים שווים.</translation>
    </message>
    <message>
        <source>The area of %1 is %2 times that of %3.</source>
        <translation>השטח של %1 הוא פי %2 מהשטח של %3.</translation>
    </message>
    <message>
        <source>%1: %2 cycles × %3 per cycle = %4 in flight</source>
        <translation>%1: %2 מחזורים × %3 למחזור = %4 בטיסה</translation>
    </message>
    <message>
        <source>Latency (cycles)</source>
        <translation>Latency (מחזורים)</translation>
    </message>
    <message>
        <source>Throughput (per cycle)</source>
        <translation>Throughput (למחזור)</translation>
    </message>
    <message>
        <source>Rings in flight, and the bandwidth that they give</source>
        <translation>טבעות בטיסה, ורוחב הפס שהן נותנות</translation>
    </message>
    <message>
        <source>Entries per ring</source>
        <translation>רשומות לכל טבעת</translation>
    </message>
    <message>
        <source>Blocks, one ring each</source>
        <translation>מספר ה-blocks, טבעת לכל אחד</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latency</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>Bandwidth cap</source>
        <translation>תקרת רוחב הפס</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>By Little&apos;s law, %1 kB in flight ÷ %2 µs gives %3 GB/s. Reaching the cap takes %4 kB.</source>
        <translation>לפי חוק Little, חלוקה של %1 kB בטיסה ב-%2 µs נותנת %3 GB/s. כדי להגיע לתקרה נדרשים %4 kB.</translation>
    </message>
    <message>
        <source>The rings hold %1 kB, enough to hide %2 µs of latency, so the bandwidth is the cap of %3 GB/s. Reaching it takes %4 kB.</source>
        <translation>הטבעות מחזיקות %1 kB, ודי בכך להסתרת latency של %2 µs, ולכן רוחב הפס הוא התקרה, %3 GB/s. כדי להגיע אליה נדרשים %4 kB.</translation>
    </message>
    <message>
        <source>This is calculated, not measured.</source>
        <translation>זהו חישוב, ולא מדידה.</translation>
    </message>
    <message>
        <source>In flight: %1 × %2 entries × 16 bytes = %3 kB</source>
        <translation>בטיסה: %1 × %2 רשומות × 16 בתים = %3 kB</translation>
    </message>
    <message>
        <source>In flight (kB)</source>
        <translation>בטיסה (kB)</translation>
    </message>
    <message>
        <source>Bandwidth (GB/s)</source>
        <translation>רוחב פס (GB/s)</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>תקרה</translation>
    </message>
    <message>
        <source>One warp&apos;s load, in 32-byte sectors</source>
        <translation>טעינה של warp אחד, ב-sectors של 32 בתים</translation>
    </message>
    <message>
        <source>Stride, in elements</source>
        <translation>פסיעה, באיברים</translation>
    </message>
    <message>
        <source>Bytes per thread</source>
        <translation>בתים לכל thread</translation>
    </message>
    <message>
        <source>With a stride of %1, the warp&apos;s 32 threads touch %2 sectors. The memory fetches %3 bytes, and the threads use %4 of them, or %5%.</source>
        <translation>בפסיעה של %1, נוגעים 32 ה-threads של ה-warp ב-%2 sectors. הזיכרון מביא %3 בתים, וה-threads משתמשים ב-%4 מהם, כלומר ב-%5%.</translation>
    </message>
    <message>
        <source>Bytes used: %1 of the %2 fetched</source>
        <translation>בתים בשימוש: %1 מתוך %2 שהובאו</translation>
    </message>
    <message>
        <source>The sectors fetched, enlarged: hatched bytes are wasted</source>
        <translation>ה-sectors שהובאו, בהגדלה: הבתים המקווקווים מתבזבזים</translation>
    </message>
    <message>
        <source>The warp&apos;s 32 threads</source>
        <translation>32 ה-threads של ה-warp</translation>
    </message>
    <message>
        <source>Memory, from byte 0 to byte %1</source>
        <translation>הזיכרון, מבית 0 עד בית %1</translation>
    </message>
    <message>
        <source>What each warp does, cycle by cycle</source>
        <translation>מה עושה כל warp, מחזור אחר מחזור</translation>
    </message>
    <message>
        <source>ILP multiplier</source>
        <translation>מכפיל ILP</translation>
    </message>
    <message>
        <source>More work in flight would raise it.</source>
        <translation>עוד עבודה בטיסה תגדיל אותו.</translation>
    </message>
    <message>
        <source>The latency is hidden: the rate at which the SM issues instructions is now the limit.</source>
        <translation>ה-latency מוסתר: המגבלה עכשיו היא הקצב שבו ה-SM מנפיק פקודות.</translation>
    </message>
    <message>
        <source>With %1, throughput is %2% of the peak.</source>
        <translation>עם %1, ה-throughput הוא %2% מהשיא.</translation>
    </message>
    <message>
        <source>This is a rough run of the model, not a measurement.</source>
        <translation>זוהי הרצה גסה של המודל, ולא מדידה.</translation>
    </message>
    <message>
        <source>This is the model, not a measurement.</source>
        <translation>זהו המודל, ולא מדידה.</translation>
    </message>
    <message>
        <source>Throughput: %1% of the peak</source>
        <translation>ה-throughput הוא %1% מהשיא</translation>
    </message>
    <message numerus="yes">
        <source>%n warps</source>
        <translation>
            <numerusform>%n warp</numerusform>
            <numerusform>%n warps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocks</source>
        <translation>
            <numerusform>%n block</numerusform>
            <numerusform>%n blocks</numerusform>
        </translation>
    </message>
    <message>
        <source>The memory is now at its peak rate, so more warps add nothing.</source>
        <translation>הזיכרון פועל עכשיו בקצב השיא שלו, ולכן warps נוספים אינם מוסיפים דבר.</translation>
    </message>
    <message>
        <source>Three transfers that need the same account</source>
        <translation>שלוש העברות שזקוקות לאותו חשבון</translation>
    </message>
    <message>
        <source>Wait for the write</source>
        <translation>המתנה לכתיבה</translation>
    </message>
    <message>
        <source>Each try takes %1 µs, and a winner owns the account for %2 µs. The others abort %3 times in all, and the last transfer ends after %4 µs.</source>
        <translation>כל ניסיון נמשך %1 µs, והמנצחת מחזיקה בחשבון %2 µs. האחרות מתבטלות %3 פעמים בסך הכול, וההעברה האחרונה מסתיימת אחרי %4 µs.</translation>
    </message>
    <message>
        <source>Time (µs)</source>
        <translation>זמן (µs)</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>thread %1</translation>
    </message>
    <message>
        <source>Owns and commits</source>
        <translation>מחזיקה ומאושרת</translation>
    </message>
    <message>
        <source>Owns and waits</source>
        <translation>מחזיקה וממתינה</translation>
    </message>
    <message>
        <source>Aborts</source>
        <translation>מתבטלת</translation>
    </message>
    <message>
        <source>Three accounts, two rings and a log</source>
        <translation>שלושה חשבונות, שתי טבעות ויומן</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>רגע</translation>
    </message>
    <message>
        <source>Power cut</source>
        <translation>הפסקת חשמל</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>עדיין לא</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>ניתוק</translation>
    </message>
    <message>
        <source>Choose records</source>
        <translation>בחירת רשומות</translation>
    </message>
    <message>
        <source>Apply them</source>
        <translation>החלתן</translation>
    </message>
    <message>
        <source>Recover by the prefix rule</source>
        <translation>שחזור לפי הכלל prefix</translation>
    </message>
    <message>
        <source>The power is off. The working balances and both rings are gone, and only the NVRAM remains.</source>
        <translation>החשמל מנותק. יתרות העבודה ושתי הטבעות אבדו, ורק ה-NVRAM נשאר.</translation>
    </message>
    <message>
        <source>The chosen records are applied to the stored balances, in order. The total is %1, as it should be.</source>
        <translation>הרשומות שנבחרו מוחלות על היתרות השמורות, לפי הסדר. הסכום הוא %1, כנדרש.</translation>
    </message>
    <message>
        <source>The chosen records are applied to the stored balances, in order. The total is %1: they include money from a transfer that was lost.</source>
        <translation>הרשומות שנבחרו מוחלות על היתרות השמורות, לפי הסדר. הסכום הוא %1: הן כוללות כסף מהעברה שאבדה.</translation>
    </message>
    <message>
        <source>Commit %1 moves %2 from %3 to %4. Its record, with their new balances, waits in ring %5.</source>
        <translation>אישור %1 מעביר %2 מ-%3 ל-%4. הרשומה שלו, עם היתרות החדשות שלהם, ממתינה בטבעת %5.</translation>
    </message>
    <message>
        <source>The helper of ring %1 writes the record of commit %2 to the log. The stored balances do not change yet.</source>
        <translation>ה-helper של טבעת %1 כותב ליומן את הרשומה של אישור %2. היתרות השמורות עדיין אינן משתנות.</translation>
    </message>
    <message>
        <source>Each account holds 100. Move to the next moment to make a transfer.</source>
        <translation>בכל חשבון יש 100. עברו לרגע הבא כדי לבצע העברה.</translation>
    </message>
    <message>
        <source>The log is applied to the stored balances, in the order of the commits. Its room could now be used again.</source>
        <translation>היומן מוחל על היתרות השמורות, לפי סדר האישורים. עכשיו אפשר להשתמש שוב במקום שלו.</translation>
    </message>
    <message>
        <source>Working balances, in DRAM</source>
        <translation>יתרות העבודה, ב-DRAM</translation>
    </message>
    <message>
        <source>Ring %1, in shared memory</source>
        <translation>טבעת %1, ב-shared memory</translation>
    </message>
    <message>
        <source>Redo log, in NVRAM</source>
        <translation>היומן, ב-NVRAM</translation>
    </message>
    <message>
        <source>Stored balances, in NVRAM</source>
        <translation>היתרות השמורות, ב-NVRAM</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>סך הכול %1</translation>
    </message>
    <message>
        <source>The prefix rule takes records from commit 0 up to the first that is missing. It chooses %1 of them.</source>
        <translation>הכלל prefix לוקח רשומות מאישור 0 ועד הראשונה שחסרה. הוא בוחר %1 מהן.</translation>
    </message>
    <message>
        <source>The complete rule takes every whole record in the log. It chooses %1 of them.</source>
        <translation>הכלל complete לוקח כל רשומה שלמה שביומן. הוא בוחר %1 מהן.</translation>
    </message>
</context>
<context>
    <name>lab::GpuProbe</name>
    <message>
        <source>It listed no GPUs.</source>
        <translation>תוכנית המדידה לא דיווחה על אף GPU.</translation>
    </message>
</context>
<context>
    <name>lab::GuessPlot</name>
    <message>
        <source>Predictions against results</source>
        <translation>ניבויים מול תוצאות</translation>
    </message>
    <message>
        <source>none</source>
        <translation>אין</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>ניבוי</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>תוצאה</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>מקור</translation>
    </message>
    <message>
        <source>Exactly right</source>
        <translation>ניבוי מדויק</translation>
    </message>
</context>
<context>
    <name>lab::HandInPage</name>
    <message>
        <source>Hand in to the class&apos;s folder</source>
        <translation>הגשה לתיקיית הכיתה</translation>
    </message>
    <message>
        <source>Save my hand-in…</source>
        <translation>שמירת ההגשה שלי…</translation>
    </message>
    <message>
        <source>Save a PDF report…</source>
        <translation>שמירת דוח PDF…</translation>
    </message>
    <message>
        <source>Open feedback…</source>
        <translation>פתיחת משוב…</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>הגשה</translation>
    </message>
    <message>
        <source>Your work goes under the id %1.</source>
        <translation>העבודה שלכם מוגשת תחת המזהה %1.</translation>
    </message>
    <message>
        <source>Your work as one file</source>
        <translation>העבודה שלכם בקובץ אחד</translation>
    </message>
    <message>
        <source>It holds your submitted answers, hints, predictions, runs and code. Give it to your instructor on a stick, in a shared folder or through the course&apos;s site. You can hand in again later.</source>
        <translation>הקובץ מכיל את התשובות ששלחתם, הרמזים, הניבויים, ההרצות והקוד. מסרו אותו למרצה בדיסק און קי, בתיקייה משותפת או דרך אתר הקורס. אפשר להגיש שוב מאוחר יותר.</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>דוח מעבדה</translation>
    </message>
    <message>
        <source>Open feedback</source>
        <translation>פתיחת משוב</translation>
    </message>
    <message>
        <source>Feedback (*.%1)</source>
        <translation>משוב (*.%1)</translation>
    </message>
    <message>
        <source>Your hand-in is saved</source>
        <translation>ההגשה שלכם נשמרה</translation>
    </message>
    <message>
        <source>Saved, without text that you typed but never submitted</source>
        <translation>נשמר, בלי טקסט שהקלדתם ולא שלחתם</translation>
    </message>
    <message>
        <source>It gives no marks, and takes back any earlier ones.</source>
        <translation>אין בו ציונים, והוא מבטל ציונים קודמים אם היו כאלה.</translation>
    </message>
    <message>
        <source>Feedback opened</source>
        <translation>המשוב נפתח</translation>
    </message>
    <message>
        <source>Your report is saved</source>
        <translation>הדוח שלכם נשמר</translation>
    </message>
    <message>
        <source>The marks are beside your answers: %1.</source>
        <translation>הציונים מופיעים לצד התשובות שלכם: %1.</translation>
    </message>
    <message>
        <source>On a shared login, a PIN of four or more characters keeps classmates from opening your profile. It does not encrypt your work, which the class tools can show unless a passphrase locks them.</source>
        <translation>בחשבון משותף, PIN של ארבעה תווים או יותר מונע מסטודנטים אחרים לפתוח את הפרופיל שלכם. הוא לא מצפין את העבודה שלכם, וכלי הכיתה מציגים אותה אלא אם הם נעולים בסיסמה.</translation>
    </message>
    <message>
        <source>Open an assignment…</source>
        <translation>פתיחת מטלה…</translation>
    </message>
    <message>
        <source>Open an assignment</source>
        <translation>פתיחת מטלה</translation>
    </message>
    <message>
        <source>Assignments (*.%1)</source>
        <translation>מטלות (*.%1)</translation>
    </message>
    <message>
        <source>From your instructor</source>
        <translation>מהמרצה</translation>
    </message>
    <message>
        <source>An assignment appears on the Overview. The marks and comments in feedback appear beside your answers.</source>
        <translation>מטלה מופיעה בסקירה. הציונים וההערות שבמשוב מופיעים ליד התשובות שלכם.</translation>
    </message>
    <message>
        <source>%1 is on your Overview</source>
        <translation>המטלה %1 נמצאת בסקירה שלכם</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>פתיחת המטלה</translation>
    </message>
</context>
<context>
    <name>lab::HistoryPage</name>
    <message>
        <source>Attempts</source>
        <translation>ניסיונות</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>הרצות</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>ניבויים</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>רמזים</translation>
    </message>
    <message>
        <source>Choose an attempt to read all of it, with its feedback.</source>
        <translation>בחרו ניסיון כדי לקרוא את כולו, עם המשוב עליו.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>היסטוריה</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>קוד</translation>
    </message>
    <message>
        <source>When</source>
        <translation>מתי</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>שאלה</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>תוצאה</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>נקרא בתור</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>הוקלד</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>תשובה לדוגמה</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>משוב</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>פרטים</translation>
    </message>
    <message>
        <source>Show this run</source>
        <translation>הצגת ההרצה</translation>
    </message>
    <message>
        <source>Its mark comes with your feedback, on the assignment&apos;s page.</source>
        <translation>הציון עליה יגיע עם המשוב, בדף המטלה.</translation>
    </message>
</context>
<context>
    <name>lab::ImportPage</name>
    <message>
        <source>Import</source>
        <translation>ייבוא</translation>
    </message>
    <message>
        <source>Choose a roster…</source>
        <translation>בחירת רשימת כיתה…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>בחירת תיקייה…</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>בחירת קבצים…</translation>
    </message>
    <message>
        <source>The class&apos;s folder</source>
        <translation>תיקיית הכיתה</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>רשימת כיתה</translation>
    </message>
    <message>
        <source>The grades download of Canvas, Moodle, Blackboard or Brightspace, or any sheet with ids and names.</source>
        <translation>קובץ הציונים שהורד מ-Canvas, מ-Moodle, מ-Blackboard או מ-Brightspace, או כל גיליון עם מזהים ושמות.</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>הגשות</translation>
    </message>
    <message>
        <source>From a stick, a shared folder or an unpacked download. Importing again adds what is new, and keeps your marks.</source>
        <translation>מדיסק און קי, מתיקייה משותפת או מארכיון שהורד וחולץ. ייבוא חוזר מוסיף את מה שחדש, ושומר על הציונים שנתתם.</translation>
    </message>
    <message>
        <source>Sheets (*.csv *.tsv *.txt *.xls *.xlsx *.ods)</source>
        <translation>גיליונות (*.csv *.tsv *.txt *.xls *.xlsx *.ods)</translation>
    </message>
    <message>
        <source>Folder of hand-ins</source>
        <translation>תיקיית ההגשות</translation>
    </message>
    <message>
        <source>Hand-ins (*.%1 *.json)</source>
        <translation>הגשות (*.%1 *.json)</translation>
    </message>
    <message>
        <source>Which column is which?</source>
        <translation>מה יש בכל עמודה?</translation>
    </message>
    <message>
        <source>These titles are not known. Choose the columns of ids and names above.</source>
        <translation>הכותרות האלה אינן מוכרות. בחרו למעלה את עמודות המזהים והשמות.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>מזהה</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>שם</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>קבוצה</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>שינוי</translation>
    </message>
    <message>
        <source>%1 roster: %2.</source>
        <translation>רשימת כיתה (%1): %2.</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>נדחה</translation>
    </message>
    <message>
        <source>File</source>
        <translation>קובץ</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>תוצאה</translation>
    </message>
    <message>
        <source>Hand-ins: %1 good, %2 refused.</source>
        <translation>הגשות תקינות: %1, הגשות שנדחו: %2.</translation>
    </message>
    <message>
        <source>Preview: nothing has changed yet</source>
        <translation>תצוגה מקדימה: שום דבר עוד לא השתנה</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>יובא</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>פרטים</translation>
    </message>
    <message>
        <source>Undo an import…</source>
        <translation>ביטול ייבוא…</translation>
    </message>
    <message>
        <source>Choose a marks file…</source>
        <translation>בחירת קובץ ציונים…</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>ציונים</translation>
    </message>
    <message>
        <source>Marks (*.%1 *.json)</source>
        <translation>ציונים (*.%1 *.json)</translation>
    </message>
    <message>
        <source>From another marker, who saves them under Export. Yours stay.</source>
        <translation>מבודק אחר, ששומר אותם בדף הייצוא. הציונים שלכם נשארים.</translation>
    </message>
    <message>
        <source>Preview again</source>
        <translation>תצוגה מקדימה מחדש</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>עכשיו</translation>
    </message>
    <message>
        <source>Preview again to see what your changes do.</source>
        <translation>הציגו שוב תצוגה מקדימה כדי לראות מה השינויים שלכם עושים.</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>מעוכב</translation>
    </message>
    <message>
        <source>When</source>
        <translation>מתי</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>קבצים</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>סטודנטים</translation>
    </message>
    <message>
        <source>There is no import to undo.</source>
        <translation>אין ייבוא לביטול.</translation>
    </message>
    <message>
        <source>Choose an import</source>
        <translation>בחרו ייבוא</translation>
    </message>
    <message>
        <source>Its work leaves the class. The marks are kept, and come back when the work is imported again.</source>
        <translation>העבודה שבו תוצא מהכיתה. הציונים נשמרים, ויחזרו כשהעבודה תיובא שוב.</translation>
    </message>
    <message>
        <source>Undo this import</source>
        <translation>ביטול הייבוא הזה</translation>
    </message>
    <message>
        <source>The chosen file is the work of</source>
        <translation>הקובץ שנבחר הוא העבודה של</translation>
    </message>
    <message>
        <source>Received at</source>
        <translation>מועד הקבלה</translation>
    </message>
</context>
<context>
    <name>lab::InsightsPage</name>
    <message>
        <source>Questions</source>
        <translation>שאלות</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>מדידות</translation>
    </message>
    <message>
        <source>Understanding</source>
        <translation>הבנה</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>ניסויים</translation>
    </message>
    <message>
        <source>What the class didn&apos;t understand</source>
        <translation>מה הכיתה לא הבינה</translation>
    </message>
    <message>
        <source>Discrimination is the correlation with success on the other questions. Near zero or below, the question may mislead. It needs five students.</source>
        <translation>ההבחנה היא המתאם עם ההצלחה בשאר השאלות. אם היא קרובה לאפס או שלילית, ייתכן שהשאלה מטעה. לחישוב נדרשים חמישה סטודנטים.</translation>
    </message>
    <message>
        <source>%1 answered %2: %3</source>
        <translation>%1 מהסטודנטים ענו %2: %3</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>תשובות שגויות</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>ניסוי</translation>
    </message>
</context>
<context>
    <name>lab::Job</name>
    <message>
        <source>Stop</source>
        <translation>עצירה</translation>
    </message>
    <message>
        <source>Stopped. Any file that was finished by then stays imported or written.</source>
        <translation>הפעולה נעצרה. קבצים שכבר יובאו או נכתבו עד הסוף נשארים.</translation>
    </message>
</context>
<context>
    <name>lab::KernelPage</name>
    <message>
        <source>Your code</source>
        <translation>הקוד שלכם</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>דוגמה</translation>
    </message>
    <message>
        <source>Tab indents. Press Escape, then Tab, to leave the editor.</source>
        <translation>Tab מוסיף הזחה. כדי לצאת מהעורך, הקישו Escape ואחריו Tab.</translation>
    </message>
    <message>
        <source>%1 cannot be shown here, and is explained from its file.</source>
        <translation>אי אפשר להציג כאן את %1, והוא מוסבר מתוך הקובץ שלו.</translation>
    </message>
    <message>
        <source>CUDA (*.cu *.ptx *.cubin)</source>
        <translation>CUDA (*.cu *.ptx *.cubin)</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>דוגמה: %1</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>Threads לכל block</translation>
    </message>
    <message>
        <source>Warps per SM</source>
        <translation>Warps לכל SM</translation>
    </message>
    <message>
        <source>Your kernel</source>
        <translation>ה-kernel שלכם</translation>
    </message>
    <message>
        <source>Measuring needs a whole program</source>
        <translation>למדידה נדרשת תוכנית שלמה</translation>
    </message>
    <message>
        <source>Add a main() that launches the kernel on data of several times the L2, as the examples do.</source>
        <translation>הוסיפו main() שמשגרת את ה-kernel על נתונים שגדולים פי כמה מה-L2, כמו בדוגמאות.</translation>
    </message>
    <message>
        <source>This needs a GPU</source>
        <translation>לשם כך נדרש GPU</translation>
    </message>
    <message>
        <source>Show an example, which needs no compiler</source>
        <translation>הצגת דוגמה, שאינה דורשת מהדר</translation>
    </message>
    <message>
        <source>Play the recording</source>
        <translation>הפעלת ההקלטה</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>מדידה</translation>
    </message>
    <message>
        <source>Explain predicts its speed from its machine code, with no GPU.</source>
        <translation>ההסבר מנבא את מהירותו מתוך קוד המכונה שלו, בלי GPU.</translation>
    </message>
    <message>
        <source>Starting the worker</source>
        <translation>תוכנית המדידה עולה</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>המודל רץ</translation>
    </message>
    <message>
        <source>Another experiment is using the GPU</source>
        <translation>ניסוי אחר משתמש ב-GPU</translation>
    </message>
    <message>
        <source>The code has changed since it was explained.</source>
        <translation>הקוד השתנה מאז שהוסבר.</translation>
    </message>
    <message>
        <source>Code to explain</source>
        <translation>הקוד להסבר</translation>
    </message>
    <message>
        <source>File</source>
        <translation>קובץ</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>הסבר</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
</context>
<context>
    <name>lab::KernelRunner</name>
    <message>
        <source>It answered with something other than a report on this program.</source>
        <translation>תוכנית המדידה החזירה משהו שאינו דוח על התוכנית הזאת.</translation>
    </message>
</context>
<context>
    <name>lab::LaunchLanesView</name>
    <message>
        <source>Loop: host calls</source>
        <translation>לולאה: ה-host קורא</translation>
    </message>
    <message>
        <source>Loop: GPU works</source>
        <translation>לולאה: ה-GPU עובד</translation>
    </message>
    <message>
        <source>Graph: host calls</source>
        <translation>ב-graph: ה-host קורא</translation>
    </message>
    <message>
        <source>Graph: GPU works</source>
        <translation>ב-graph: ה-GPU עובד</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>נתיב</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>From (µs)</source>
        <translation>התחלה (µs)</translation>
    </message>
    <message>
        <source>To (µs)</source>
        <translation>סיום (µs)</translation>
    </message>
    <message>
        <source>all</source>
        <translation>כולם</translation>
    </message>
    <message>
        <source>Time (µs)</source>
        <translation>זמן (µs)</translation>
    </message>
    <message>
        <source>What the host and the GPU do over time</source>
        <translation>מה עושים ה-host וה-GPU לאורך זמן</translation>
    </message>
    <message>
        <source>Shortest: host calls</source>
        <translation>הקצרים ביותר: ה-host קורא</translation>
    </message>
    <message>
        <source>Shortest: GPU works</source>
        <translation>הקצרים ביותר: ה-GPU עובד</translation>
    </message>
    <message>
        <source>Host calls</source>
        <translation>ה-host קורא</translation>
    </message>
    <message>
        <source>GPU works</source>
        <translation>ה-GPU עובד</translation>
    </message>
</context>
<context>
    <name>lab::LaunchPage</name>
    <message>
        <source>Work in each kernel</source>
        <translation>העבודה בכל kernel</translation>
    </message>
    <message>
        <source>Run the experiment on the Measure tab first.</source>
        <translation>הריצו קודם את הניסוי בלשונית ״מדידה״.</translation>
    </message>
    <message>
        <source>When overhead stops mattering</source>
        <translation>מתי ה-overhead כבר לא משנה</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>לולאה</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>These are eight kernels, spaced by the average times from your run.</source>
        <translation>אלה שמונה kernels, במרווחים שנקבעו לפי הזמנים הממוצעים בהרצה שלכם.</translation>
    </message>
    <message>
        <source>A graph hands all of them to the GPU in one call.</source>
        <translation>בעזרת graph, כולם נמסרים ל-GPU בקריאה אחת.</translation>
    </message>
    <message>
        <source>This timeline is drawn from your own run</source>
        <translation>ציר הזמן הזה מבוסס על ההרצה שלכם</translation>
    </message>
    <message>
        <source>This run comes from an older version, which did not try longer kernels. Run the experiment again.</source>
        <translation>ההרצה הזו היא מגרסה ישנה יותר, שלא ניסתה kernels ארוכים יותר. הריצו שוב את הניסוי.</translation>
    </message>
</context>
<context>
    <name>lab::LessonWalk</name>
    <message>
        <source>Steps done</source>
        <translation>צעדים שהושלמו</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>צעד %1 מתוך %2: %3</translation>
    </message>
    <message>
        <source>Next →</source>
        <translation>הבא ←</translation>
    </message>
    <message>
        <source>To the overview →</source>
        <translation>לסקירה ←</translation>
    </message>
    <message>
        <source>Next exercise →</source>
        <translation>לתרגיל הבא ←</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>צעד</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>→ הקודם</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>מילון מונחים</translation>
    </message>
</context>
<context>
    <name>lab::LinkedCode</name>
    <message>
        <source>Source</source>
        <translation>מקור</translation>
    </message>
    <message>
        <source>The bar marks the hot code, and each arrow leads from a load to the instruction that waits for it. Click a line to find it on the other side.</source>
        <translation>הפס מסמן את הקוד החם, וכל חץ מוביל מטעינה אל הפקודה שממתינה לה. לחצו על שורה כדי למצוא אותה בצד השני.</translation>
    </message>
</context>
<context>
    <name>lab::MainWindow</name>
    <message>
        <source>Calculator</source>
        <translation>מחשבון</translation>
    </message>
    <message>
        <source>Latency Lab</source>
        <translation>Latency Lab</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>צמצום</translation>
    </message>
    <message>
        <source>Another window has changed this text</source>
        <translation>חלון אחר שינה את הטקסט הזה</translation>
    </message>
    <message>
        <source>The newer text from that window is shown, and what you typed here is set aside.</source>
        <translation>מוצג הטקסט החדש יותר מהחלון ההוא, ומה שהקלדתם כאן נשמר בצד.</translation>
    </message>
    <message>
        <source>Use my text instead</source>
        <translation>שימוש בטקסט שלי במקומו</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>יציאה בלי לשמור</translation>
    </message>
    <message>
        <source>Choose your profile to open this file</source>
        <translation>בחרו את הפרופיל שלכם כדי לפתוח את הקובץ הזה</translation>
    </message>
</context>
<context>
    <name>lab::MarkEditor</name>
    <message>
        <source>Comment</source>
        <translation>הערה</translation>
    </message>
    <message>
        <source>Comments to use again</source>
        <translation>הערות לשימוש חוזר</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>נקודות</translation>
    </message>
    <message>
        <source>Alt+%1   %2</source>
        <translation>Alt+%1   %2</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>מתוך %1</translation>
    </message>
    <message>
        <source>A comment for the student</source>
        <translation>הערה לסטודנט</translation>
    </message>
    <message>
        <source>The reason for overriding the automatic mark</source>
        <translation>הסיבה לשינוי הציון האוטומטי</translation>
    </message>
    <message>
        <source>Ctrl+%1   %2</source>
        <translation>Ctrl+%1   %2</translation>
    </message>
    <message>
        <source>They gave it %1 of %2.</source>
        <translation>הציון שניתן הוא %1 מתוך %2.</translation>
    </message>
    <message>
        <source>They took the mark back.</source>
        <translation>הציון בוטל.</translation>
    </message>
    <message>
        <source>Yours is not saved. Save again to replace theirs.</source>
        <translation>הציון שלכם לא נשמר. שמרו שוב כדי להחליף את הציון האחר.</translation>
    </message>
    <message>
        <source>Someone else has marked this answer meanwhile</source>
        <translation>מישהו אחר בדק את התשובה הזאת בינתיים</translation>
    </message>
    <message>
        <source>Keep theirs</source>
        <translation>השארת הציון האחר</translation>
    </message>
    <message>
        <source>Take the mark back</source>
        <translation>ביטול הציון</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>בודק</translation>
    </message>
</context>
<context>
    <name>lab::MarkingPage</name>
    <message>
        <source>Save and next</source>
        <translation>שמירה והמשך</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>תשובות</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>בדיקה</translation>
    </message>
    <message>
        <source>Enter or Ctrl+Enter saves and goes on · Tab reaches the comment · Alt+↑↓ another answer · Alt+←→ another question</source>
        <translation>Enter או Ctrl+Enter לשמירה ולהמשך · Tab למעבר להערה · Alt+↑↓ לתשובה אחרת · Alt+←→ לשאלה אחרת</translation>
    </message>
    <message>
        <source>Model answer: %1</source>
        <translation>תשובה לדוגמה: %1</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>תשובה %1</translation>
    </message>
    <message>
        <source>unsaved</source>
        <translation>לא נשמר</translation>
    </message>
    <message>
        <source>No one has answered this question.</source>
        <translation>איש לא ענה על השאלה הזו.</translation>
    </message>
    <message>
        <source>Every answer to %1 is marked.</source>
        <translation>כל התשובות לשאלה %1 נבדקו.</translation>
    </message>
    <message>
        <source>Next question to mark</source>
        <translation>השאלה הבאה לבדיקה</translation>
    </message>
    <message>
        <source>%1 · %2 to mark</source>
        <translation>%1 · לבדיקה: %2</translation>
    </message>
    <message>
        <source>%1 · automatic</source>
        <translation>%1 · אוטומטית</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>שאלה</translation>
    </message>
    <message>
        <source>Hide names</source>
        <translation>הסתרת שמות</translation>
    </message>
    <message>
        <source>The student&apos;s answer</source>
        <translation>תשובת הסטודנט</translation>
    </message>
    <message>
        <source>%1 · code</source>
        <translation>%1 · קוד</translation>
    </message>
</context>
<context>
    <name>lab::ModelPage</name>
    <message>
        <source>Preset</source>
        <translation>תרחיש</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>איפוס</translation>
    </message>
    <message>
        <source>This is a first sketch from the model. %1</source>
        <translation>זוהי הערכה ראשונית מהמודל. %1</translation>
    </message>
    <message>
        <source>This is the model. %1</source>
        <translation>זהו המודל. %1</translation>
    </message>
</context>
<context>
    <name>lab::OccupancyPanel</name>
    <message>
        <source>Optional</source>
        <translation>לא חובה</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>כרטיס</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>מה אם</translation>
    </message>
    <message>
        <source>Your %1</source>
        <translation>ה-%1 שלכם</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>אין עדיין תשובה</translation>
    </message>
    <message>
        <source>Compute capability</source>
        <translation>יכולת חישוב</translation>
    </message>
    <message>
        <source>Warps needed</source>
        <translation>warps נדרשים</translation>
    </message>
    <message>
        <source>What if this changed</source>
        <translation>מה אם זה ישתנה</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>Threads לכל block</translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation>אוגרים לכל thread</translation>
    </message>
    <message>
        <source>Shared bytes per block</source>
        <translation>בתי shared memory לכל block</translation>
    </message>
</context>
<context>
    <name>lab::OverviewPage</name>
    <message>
        <source>%1 of %2 questions done, and %3.</source>
        <translation>השלמתם %1 מתוך %2 שאלות, וצברתם %3.</translation>
    </message>
    <message>
        <source>Work in flight = latency × throughput</source>
        <translation>עבודה בטיסה = latency × throughput</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>התקדמות</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>עיון</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>המשך</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>התחלה</translation>
    </message>
    <message>
        <source>One law explains why a GPU needs so many threads. Each exercise walks you through an idea in short steps: you read, try, predict, measure and explain. They build on each other, but none is locked, and everything is saved as you go.</source>
        <translation>חוק אחד מסביר מדוע GPU צריך כל כך הרבה threads. כל תרגיל מוביל אתכם דרך רעיון בצעדים קצרים: אתם קוראים, מנסים, מנבאים, מודדים ומסבירים. התרגילים נבנים זה על זה, אבל אף אחד מהם אינו נעול, והכול נשמר תוך כדי העבודה.</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>הושלמו %1 מתוך %2</translation>
    </message>
    <message>
        <source>%1 (bonus)</source>
        <translation>%1 (בונוס)</translation>
    </message>
    <message>
        <source>Bonus points come on top.</source>
        <translation>נקודות הבונוס מתווספות עליהן.</translation>
    </message>
    <message>
        <source>Written answers worth %1 points are for an instructor to mark: see Hand in.</source>
        <translation>תשובות פתוחות בשווי %1 נק׳ מיועדות לבדיקת המרצה: ראו ״הגשה״.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>פתיחה</translation>
    </message>
    <message>
        <source>Your grade is %1.</source>
        <translation>הציון שלכם הוא %1.</translation>
    </message>
    <message>
        <source>Assignment %1</source>
        <translation>מטלה %1</translation>
    </message>
</context>
<context>
    <name>lab::ParameterForm</name>
    <message>
        <source>Setting</source>
        <translation>הגדרה</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>משלכם</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>All parameters</source>
        <translation>כל הפרמטרים</translation>
    </message>
</context>
<context>
    <name>lab::PictureWithTable</name>
    <message>
        <source>Table</source>
        <translation>טבלה</translation>
    </message>
    <message>
        <source>The plot&apos;s points</source>
        <translation>נקודות התרשים</translation>
    </message>
</context>
<context>
    <name>lab::PracticeBox</name>
    <message>
        <source>Hint</source>
        <translation>רמז</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>בדיקה</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>פתרון</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>מספרים חדשים</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>סגירה</translation>
    </message>
    <message>
        <source>Worked solution</source>
        <translation>פתרון מלא</translation>
    </message>
    <message>
        <source>Practice %1, for no marks</source>
        <translation>תרגול %1, ללא ציון</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>נקרא בתור %1</translation>
    </message>
</context>
<context>
    <name>lab::PredictionBox</name>
    <message>
        <source>Predict first. %1</source>
        <translation>קודם נבאו. %1</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>נקרא בתור %1</translation>
    </message>
    <message>
        <source>Type a guess before you run. A wrong one costs nothing.</source>
        <translation>הקלידו ניחוש לפני ההרצה. טעות לא עולה כלום.</translation>
    </message>
    <message>
        <source>It earns no marks, and is compared with your run.</source>
        <translation>הניבוי לא מזכה בנקודות, והוא מושווה להרצה שלכם.</translation>
    </message>
</context>
<context>
    <name>lab::ProfilePage</name>
    <message>
        <source>Latency Lab</source>
        <translation>Latency Lab</translation>
    </message>
    <message>
        <source>How GPUs hide latency. Predict, measure, compare, explain.</source>
        <translation>איך GPU מסתיר latency. נבאו, מדדו, השוו, הסבירו.</translation>
    </message>
    <message>
        <source>The interface and the course are model-translated. Where they differ from the English, the English holds.</source>
        <translation>הממשק והקורס תורגמו בידי מודל שפה. במקרה של סתירה, הנוסח האנגלי קובע.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>הגדרות</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>מדריך</translation>
    </message>
    <message>
        <source>Class tools</source>
        <translation>כלי כיתה</translation>
    </message>
    <message>
        <source>Who is working?</source>
        <translation>מי עובד עכשיו?</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>המשך</translation>
    </message>
    <message>
        <source>If your course gave you one</source>
        <translation>אם קיבלתם מזהה בקורס</translation>
    </message>
    <message>
        <source>Start the course</source>
        <translation>התחלת הקורס</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>חדשים כאן?</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>שם</translation>
    </message>
    <message>
        <source>Student id</source>
        <translation>מזהה סטודנט</translation>
    </message>
    <message>
        <source>The PIN of %1</source>
        <translation>ה-PIN של %1</translation>
    </message>
    <message>
        <source>The class passphrase</source>
        <translation>סיסמת הכיתה</translation>
    </message>
    <message>
        <source>Find your name or id</source>
        <translation>חפשו את השם או המזהה שלכם</translation>
    </message>
</context>
<context>
    <name>lab::QuestionCard</name>
    <message>
        <source>Submit</source>
        <translation>שליחה</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>בדיקה</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>שאלה %1</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>תרגול</translation>
    </message>
    <message>
        <source>The same question with fresh numbers, for no marks</source>
        <translation>אותה שאלה עם מספרים חדשים, ללא ציון</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>נקרא בתור %1</translation>
    </message>
    <message>
        <source>This did not count as an attempt.</source>
        <translation>זה לא נספר כניסיון.</translation>
    </message>
    <message numerus="yes">
        <source>%1 points</source>
        <translation>
            <numerusform>נקודה %1</numerusform>
            <numerusform>%1 נקודות</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 מתוך %2</translation>
    </message>
    <message>
        <source>Your instructor gave an earlier answer %1</source>
        <translation>על תשובה קודמת קיבלתם מהמרצה %1</translation>
    </message>
    <message>
        <source>Your instructor gave this %1</source>
        <translation>על התשובה הזו קיבלתם מהמרצה %1</translation>
    </message>
    <message>
        <source>Your instructor&apos;s answer key gives this %1</source>
        <translation>מפתח התשובות של המרצה נותן לזה %1</translation>
    </message>
    <message>
        <source>It differs from the key in your copy of the course, and it is the one that counts.</source>
        <translation>הוא שונה מהמפתח שבעותק הקורס שלכם, והוא זה שקובע.</translation>
    </message>
    <message>
        <source>%1, from your instructor</source>
        <translation>%1, בבדיקת המרצה</translation>
    </message>
    <message>
        <source>✓ %1 earned</source>
        <translation>✓ קיבלתם %1</translation>
    </message>
    <message>
        <source>This question has changed since you answered it</source>
        <translation>השאלה השתנתה מאז שעניתם עליה</translation>
    </message>
    <message>
        <source>Your answer is kept. Answer again to have it marked.</source>
        <translation>התשובה שלכם נשמרת. ענו שוב כדי שתיבדק.</translation>
    </message>
    <message>
        <source>Submitted. Compare yours with this model answer</source>
        <translation>נשלח. השוו את התשובה שלכם לתשובה לדוגמה</translation>
    </message>
    <message>
        <source>Tick what your answer does. This is for you, and earns no marks.</source>
        <translation>סמנו מה יש בתשובה שלכם. הסימון הוא בשבילכם, ולא מזכה בנקודות.</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>רמז %1: %2</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>רמז</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>הרמז הבא</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ הושלם</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>ללא ציון</translation>
    </message>
    <message>
        <source>You answered this for another run.</source>
        <translation>התשובה הזו ניתנה עבור הרצה אחרת.</translation>
    </message>
    <message>
        <source>Choose an answer first</source>
        <translation>בחרו קודם תשובה</translation>
    </message>
    <message>
        <source>Open the editor</source>
        <translation>פתיחת העורך</translation>
    </message>
    <message>
        <source>Your best is %1% of the worked solution&apos;s rate.</source>
        <translation>התוצאה הטובה ביותר שלכם היא %1% מקצב הפתרון המלא.</translation>
    </message>
    <message>
        <source>Question %1 is in an assignment: see the Overview</source>
        <translation>שאלה %1 נמצאת במטלה: ראו בסקירה</translation>
    </message>
    <message>
        <source>Your best is %1% of the rate that the floor allows.</source>
        <translation>התוצאה הטובה ביותר שלכם היא %1% מהקצב שהרצפה מאפשרת.</translation>
    </message>
    <message>
        <source>Your last answer was marked against another run</source>
        <translation>התשובה האחרונה שלכם נבדקה מול הרצה אחרת</translation>
    </message>
    <message>
        <source>Check it again to have it marked against the run that is shown now.</source>
        <translation>בדקו אותה שוב כדי שתיבדק מול ההרצה שמוצגת עכשיו.</translation>
    </message>
</context>
<context>
    <name>lab::RerunBar</name>
    <message>
        <source>Progress</source>
        <translation>התקדמות</translation>
    </message>
    <message>
        <source>Running program %1 of %2</source>
        <translation>תוכנית %1 מתוך %2 רצה כעת</translation>
    </message>
    <message>
        <source>No code is waiting to be run.</source>
        <translation>אין קוד שממתין להרצה.</translation>
    </message>
    <message>
        <source>Run all of it once more</source>
        <translation>הרצת הכול פעם נוספת</translation>
    </message>
    <message>
        <source>This marks every challenge on the GPU that Settings names, inside a sandbox.</source>
        <translation>הפעולה בודקת את כל האתגרים על ה־GPU שנבחר בהגדרות, בתוך ארגז חול.</translation>
    </message>
    <message>
        <source>Run the class&apos;s code</source>
        <translation>הרצת הקוד של הכיתה</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>עצירה</translation>
    </message>
</context>
<context>
    <name>lab::ResultPlot</name>
    <message>
        <source>Plot</source>
        <translation>תרשים</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>המדידה מתבצעת…</translation>
    </message>
    <message>
        <source>%1
%2: %3
%4 (%5 to %6)</source>
        <translation>%1
%2: %3
%4 (מ-%5 עד %6)</translation>
    </message>
    <message>
        <source>%1 (%2, off the scale)</source>
        <translation>%1 (%2, מחוץ לטווח)</translation>
    </message>
    <message>
        <source>%1 (pale)</source>
        <translation>%1 (בהיר)</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>ניבוי: %1</translation>
    </message>
    <message>
        <source>Prediction: %1 (off the scale)</source>
        <translation>ניבוי: %1 (מחוץ לטווח)</translation>
    </message>
</context>
<context>
    <name>lab::ResultView</name>
    <message>
        <source>The plot&apos;s points</source>
        <translation>נקודות התרשים</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>מדדים</translation>
    </message>
    <message>
        <source>Predict, then run. The plot appears here as it is measured.</source>
        <translation>נבאו, ואז הריצו. התרשים יופיע כאן תוך כדי המדידה.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>תוצאה</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>תרשים</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>טבלה</translation>
    </message>
    <message>
        <source>Kernel source</source>
        <translation>קוד ה-kernel</translation>
    </message>
    <message>
        <source>To see the model beside this run, calibrate it on the Model tab.</source>
        <translation>כדי לראות את המודל לצד ההרצה הזו, כיילו אותו בלשונית ״מודל״.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>מקור</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>מדד</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>ערך</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>ייחוס: %1</translation>
    </message>
    <message>
        <source>The reference card was not recorded with these settings</source>
        <translation>כרטיס הייחוס לא הוקלט עם ההגדרות האלה</translation>
    </message>
    <message>
        <source>The scheduler model</source>
        <translation>מודל ה-scheduler</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>ייצוא</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>השוואה</translation>
    </message>
    <message>
        <source>Points are simulated, and dashed lines are computed.</source>
        <translation>הנקודות הן מסימולציה, והקווים המקווקווים מחושבים.</translation>
    </message>
    <message>
        <source>Scroll to zoom, and double-click to reset.</source>
        <translation>גללו לשינוי הזום, ולחצו לחיצה כפולה לאיפוס.</translation>
    </message>
</context>
<context>
    <name>lab::ReviewBox</name>
    <message>
        <source>Your review</source>
        <translation>החזרה שלכם על החומר</translation>
    </message>
    <message>
        <source>You had %1 of %2 right at the first try.</source>
        <translation>עניתם נכון בניסיון הראשון על %1 מתוך %2.</translation>
    </message>
    <message>
        <source>Review again</source>
        <translation>חזרה נוספת</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>שאלה %1 מתוך %2</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>סיום</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>השאלה הבאה</translation>
    </message>
    <message>
        <source>From %1, where you slipped on this earlier.</source>
        <translation>מתוך %1, שם טעיתם בזה קודם.</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>מתוך %1.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>בדיקה</translation>
    </message>
    <message>
        <source>Start the review</source>
        <translation>התחלת החזרה</translation>
    </message>
</context>
<context>
    <name>lab::RouteForm</name>
    <message>
        <source>This machine</source>
        <translation>המחשב הזה</translation>
    </message>
    <message>
        <source>An SSH host</source>
        <translation>host של SSH</translation>
    </message>
    <message>
        <source>A Slurm cluster</source>
        <translation>אשכול Slurm</translation>
    </message>
    <message>
        <source>Empty: this program&apos;s own worker</source>
        <translation>ריק: תוכנית המדידה המצורפת</translation>
    </message>
    <message>
        <source>Optional, such as -J gateway or -i ~/.ssh/lab</source>
        <translation>לא חובה, למשל -J gateway או -i ~/.ssh/lab</translation>
    </message>
    <message>
        <source>Such as ~/latency-lab-gpu; empty if it is on the PATH</source>
        <translation>למשל ~/latency-lab-gpu; ריק אם היא ב-PATH</translation>
    </message>
    <message>
        <source>GPU timeout</source>
        <translation>זמן קצוב ל-GPU</translation>
    </message>
    <message>
        <source> s of silence</source>
        <translation> שניות ללא תגובה</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>הרצה על</translation>
    </message>
    <message>
        <source>me@login-node; empty if srun is on this machine</source>
        <translation>me@login-node; ריק אם srun נמצא במחשב הזה</translation>
    </message>
    <message>
        <source>me@gpu1</source>
        <translation>me@gpu1</translation>
    </message>
    <message>
        <source>Copy latency-lab-gpu there first. ssh must log in with a key: no password is asked for or kept.</source>
        <translation>העתיקו לשם קודם את latency-lab-gpu. החיבור ב-ssh חייב להיות עם מפתח: התוכנית לא מבקשת סיסמה ולא שומרת סיסמה.</translation>
    </message>
    <message>
        <source>GPU command</source>
        <translation>פקודת GPU</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>SSH options</source>
        <translation>אפשרויות SSH</translation>
    </message>
    <message>
        <source>srun options</source>
        <translation>אפשרויות srun</translation>
    </message>
    <message>
        <source>Worker there</source>
        <translation>תוכנית המדידה שם</translation>
    </message>
</context>
<context>
    <name>lab::SassView</name>
    <message>
        <source>SASS</source>
        <translation>SASS</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>ממתינה ל-%1</translation>
    </message>
    <message>
        <source>stall %1</source>
        <translation>stall %1</translation>
    </message>
</context>
<context>
    <name>lab::SceneSliders</name>
    <message>
        <source>Queues and uneven latency</source>
        <translation>תורים ו-latency לא אחיד</translation>
    </message>
    <message>
        <source>Warps per SM</source>
        <translation>Warps לכל SM</translation>
    </message>
    <message>
        <source>This many warps share the SM.</source>
        <translation>זהו מספר ה-warps שחולקים את ה-SM.</translation>
    </message>
    <message>
        <source>ILP multiplier</source>
        <translation>מכפיל ILP</translation>
    </message>
    <message>
        <source>Each thread runs this many independent copies of the whole chain, which multiplies its ILP.</source>
        <translation>כל thread מריץ מספר כזה של עותקים בלתי תלויים של השרשרת כולה, וה-ILP שלו מוכפל בהתאם.</translation>
    </message>
    <message>
        <source>Load latency</source>
        <translation>ה-latency של טעינה</translation>
    </message>
    <message>
        <source>A load takes this many cycles.</source>
        <translation>זהו מספר המחזורים שטעינה נמשכת.</translation>
    </message>
    <message>
        <source>Bytes per cycle</source>
        <translation>בתים למחזור</translation>
    </message>
    <message>
        <source>This is one SM&apos;s share of the memory bandwidth.</source>
        <translation>זהו חלקו של SM אחד ברוחב הפס של הזיכרון.</translation>
    </message>
    <message>
        <source>When this is off, only latency and peak throughput limit the SM, as in a textbook. When it is on, the SM behaves more like a real one.</source>
        <translation>כשהאפשרות כבויה, רק ה-latency ושיא ה-throughput מגבילים את ה-SM, כמו בספר לימוד. כשהיא מופעלת, ה-SM מתנהג יותר כמו SM אמיתי.</translation>
    </message>
</context>
<context>
    <name>lab::SecretForm</name>
    <message>
        <source>New</source>
        <translation>חדש</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>שוב</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>הסרה</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>הוסר.</translation>
    </message>
    <message>
        <source>Set. It is asked for from now on, on the command line too.</source>
        <translation>נקבע. מעכשיו תתבקשו להקליד זאת, גם בשורת הפקודה.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>שינוי</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>קביעה</translation>
    </message>
</context>
<context>
    <name>lab::SettingsDialog</name>
    <message>
        <source>Course folder</source>
        <translation>תיקיית הקורס</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>הגדרות</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>שמירה</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>Language and display</source>
        <translation>שפה ותצוגה</translation>
    </message>
    <message>
        <source>Your work is kept in %1</source>
        <translation>העבודה שלכם נשמרת ב-%1</translation>
    </message>
    <message>
        <source>Latency Lab %1. Its code is under the MIT licence. This program links QCustomPlot, and so is under the GNU GPL version 3, with no warranty.</source>
        <translation>Latency Lab %1. הקוד מופץ ברישיון MIT. התוכנית הזו מקושרת ל-QCustomPlot, ולכן חל עליה רישיון GNU GPL גרסה 3, ללא אחריות.</translation>
    </message>
    <message>
        <source>Test the GPU</source>
        <translation>בדיקת ה-GPU</translation>
    </message>
    <message>
        <source>Closing the settings withdraws the test&apos;s job.</source>
        <translation>סגירת ההגדרות מבטלת את משימת הבדיקה.</translation>
    </message>
    <message>
        <source>The worker answers</source>
        <translation>תוכנית המדידה מגיבה</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>בחירת תיקייה…</translation>
    </message>
    <message>
        <source>Your instructor&apos;s own exercises and changes. Leave it empty for the built-in course.</source>
        <translation>התרגילים והשינויים של המרצה שלכם. השאירו ריק כדי ללמוד את הקורס המובנה.</translation>
    </message>
    <message>
        <source>This change opens the window anew, which would cancel the run.</source>
        <translation>השינוי הזה פותח את החלון מחדש, וזה יבטל את ההרצה.</translation>
    </message>
    <message>
        <source>Save again when it has finished.</source>
        <translation>שמרו שוב כשהיא תסתיים.</translation>
    </message>
    <message>
        <source>Looking for GPUs…</source>
        <translation>מחפשים כרטיסי GPU…</translation>
    </message>
</context>
<context>
    <name>lab::Sidebar</name>
    <message>
        <source>Latency Lab</source>
        <translation>Latency Lab</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>סקירה</translation>
    </message>
    <message>
        <source>History</source>
        <translation>היסטוריה</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>הגשה</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>מחשבון</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>הגדרות</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>מדריך</translation>
    </message>
    <message>
        <source>Switch profile</source>
        <translation>החלפת פרופיל</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>הושלמו %1 מתוך %2</translation>
    </message>
    <message>
        <source>Looking for a GPU…</source>
        <translation>מחפשים GPU…</translation>
    </message>
    <message>
        <source>Each run asks Slurm for a GPU.</source>
        <translation>כל הרצה מבקשת GPU מ-Slurm.</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs</source>
        <translation>
            <numerusform>כרטיס GPU %n</numerusform>
            <numerusform>%n כרטיסי GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Settings can connect to a GPU on another machine.</source>
        <translation>בהגדרות אפשר להתחבר ל-GPU במחשב אחר.</translation>
    </message>
    <message>
        <source>There is no GPU here, so runs are recordings.</source>
        <translation>אין כאן GPU, ולכן ההרצות הן הקלטות.</translation>
    </message>
    <message>
        <source>Your kernel</source>
        <translation>ה-kernel שלכם</translation>
    </message>
</context>
<context>
    <name>lab::SourceChooser</name>
    <message>
        <source>Run on</source>
        <translation>הרצה על</translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation>GPU %1: %2</translation>
    </message>
    <message>
        <source>GPU (none is ready)</source>
        <translation>GPU (אין כרטיס מוכן)</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Recording of the reference card</source>
        <translation>הקלטה של כרטיס הייחוס</translation>
    </message>
    <message>
        <source>Scheduler model</source>
        <translation>מודל ה-scheduler</translation>
    </message>
</context>
<context>
    <name>lab::StepPage</name>
    <message>
        <source>Open the editor</source>
        <translation>פתיחת העורך</translation>
    </message>
    <message>
        <source>Open the model</source>
        <translation>פתיחת המודל</translation>
    </message>
    <message>
        <source>Fill the calculator with this example</source>
        <translation>מילוי המחשבון בדוגמה הזאת</translation>
    </message>
    <message>
        <source>Open the full experiment</source>
        <translation>פתיחת הניסוי המלא</translation>
    </message>
    <message>
        <source>This step&apos;s questions appear once you have run the experiment.</source>
        <translation>השאלות של הצעד הזה יופיעו אחרי שתריצו את הניסוי.</translation>
    </message>
    <message>
        <source>The slow code</source>
        <translation>הקוד האיטי</translation>
    </message>
</context>
<context>
    <name>lab::StudentCare</name>
    <message>
        <source>Save</source>
        <translation>שמירה</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>מיזוג…</translation>
    </message>
    <message>
        <source>Delete this student…</source>
        <translation>מחיקת הסטודנט…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>שינוי שם</translation>
    </message>
    <message>
        <source>Work handed in under a former id still finds them.</source>
        <translation>גם עבודה שהוגשה במזהה קודם תשויך לסטודנט.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>מזהה</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>שם</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>קבוצה</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>מיזוג</translation>
    </message>
    <message>
        <source>For one person who is here twice: this student&apos;s work and marks move to the other.</source>
        <translation>למי שמופיע כאן פעמיים: העבודה והציונים של הסטודנט הזה עוברים לסטודנט האחר.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>הסרה</translation>
    </message>
    <message>
        <source>Backups keep their own copies of a deleted student&apos;s work.</source>
        <translation>בגיבויים נשארים עותקים מהעבודה של סטודנט שנמחק.</translation>
    </message>
    <message>
        <source>Their profile opens without a PIN now.</source>
        <translation>הפרופיל נפתח עכשיו בלי PIN.</translation>
    </message>
    <message>
        <source>Merge %1 into %2 (%3)?</source>
        <translation>למזג את %1 אל %2 (%3)?</translation>
    </message>
    <message>
        <source>Only a backup can undo it.</source>
        <translation>אפשר לבטל זאת רק בשחזור מגיבוי.</translation>
    </message>
    <message>
        <source>Delete %1, with all their work and marks?</source>
        <translation>למחוק את %1, כולל כל העבודה והציונים?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>מחיקה</translation>
    </message>
    <message>
        <source>The id, login or email of the student who stays</source>
        <translation>המזהה, שם המשתמש או הדוא״ל של הסטודנט שנשאר</translation>
    </message>
    <message>
        <source>Clear their PIN</source>
        <translation>מחיקת ה-PIN</translation>
    </message>
</context>
<context>
    <name>lab::StudentPage</name>
    <message>
        <source>Answers</source>
        <translation>תשובות</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>הרצות</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>ניבויים</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>רמזים</translation>
    </message>
    <message>
        <source>Save the mark</source>
        <translation>שמירת הציון</translation>
    </message>
    <message>
        <source>Back to the class</source>
        <translation>חזרה לכיתה</translation>
    </message>
    <message>
        <source>PDF report…</source>
        <translation>דוח PDF…</translation>
    </message>
    <message>
        <source>The student&apos;s work</source>
        <translation>עבודת הסטודנט</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>קוד</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>ניהול</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>דוח מעבדה</translation>
    </message>
    <message>
        <source>The report is saved</source>
        <translation>הדוח נשמר</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>שאלה</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>ניסיונות</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>נקודות</translation>
    </message>
    <message>
        <source>No runs.</source>
        <translation>אין הרצות.</translation>
    </message>
    <message>
        <source>This release cannot plot that experiment.</source>
        <translation>הגרסה הזו לא יכולה להציג תרשים של הניסוי הזה.</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>ניסיונות</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>תרשים</translation>
    </message>
    <message>
        <source>To look at</source>
        <translation>כדאי לבדוק</translation>
    </message>
</context>
<context>
    <name>lab::TaskPages</name>
    <message>
        <source>Points so far: %1 of %2</source>
        <translation>נקודות עד כה: %1 מתוך %2</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>אתגר</translation>
    </message>
</context>
<context>
    <name>lab::WarpRows</name>
    <message>
        <source>What each warp does in each cycle</source>
        <translation>מה עושה כל warp בכל מחזור</translation>
    </message>
    <message>
        <source>Warp %1</source>
        <translation>warp %1</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>מחזור</translation>
    </message>
</context>
<context>
    <name>lab::WarpTimeline</name>
    <message>
        <source>Pause</source>
        <translation>עצירה</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>מחזור</translation>
    </message>
    <message>
        <source>Zoom %1×</source>
        <translation>זום %1×</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>הפעלה</translation>
    </message>
    <message>
        <source>Cycle %1: %2</source>
        <translation>מחזור %1: %2</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>זום</translation>
    </message>
    <message>
        <source>This compares the warp instructions in flight in this cycle with latency × peak throughput.</source>
        <translation>זוהי השוואה בין פקודות ה-warp שבטיסה במחזור הזה לבין latency × שיא ה-throughput.</translation>
    </message>
    <message>
        <source>Step back to the previous instruction issued</source>
        <translation>צעד אחורה לפקודה הקודמת שהונפקה</translation>
    </message>
    <message>
        <source>Step to the next instruction issued</source>
        <translation>צעד לפקודה הבאה שהונפקה</translation>
    </message>
    <message>
        <source>Loads in flight: %1. Peak bandwidth needs %2.</source>
        <translation>טעינות בטיסה: %1. לשיא רוחב הפס נדרשות %2.</translation>
    </message>
    <message>
        <source>Arithmetic in flight: %1. Peak throughput needs %2.</source>
        <translation>פקודות חישוב בטיסה: %1. לשיא ה-throughput נדרשות %2.</translation>
    </message>
</context>
<context>
    <name>lab::WhatIfPlot</name>
    <message>
        <source>needed</source>
        <translation>נדרש</translation>
    </message>
    <message>
        <source>Shared KB per block</source>
        <translation>KB של shared memory לכל block</translation>
    </message>
    <message>
        <source>Warps per SM</source>
        <translation>Warps לכל SM</translation>
    </message>
    <message>
        <source>Warps per SM against: %1</source>
        <translation>מספר ה-warps לכל SM כתלות ב: %1</translation>
    </message>
</context>
<context>
    <name>lab::WorkerProcess</name>
    <message>
        <source>It printed nothing for %1 s and was stopped.</source>
        <translation>תוכנית המדידה לא הדפיסה דבר במשך %1 s, ולכן נעצרה.</translation>
    </message>
    <message>
        <source>%1 does not exist or cannot be run.</source>
        <translation>%1 אינו קיים, או שאי אפשר להריץ אותו.</translation>
    </message>
    <message>
        <source>Install OpenSSH&apos;s client.</source>
        <translation>התקינו את הלקוח של OpenSSH.</translation>
    </message>
    <message>
        <source>It printed more than the limit of 64 MB.</source>
        <translation>תוכנית המדידה הדפיסה יותר מהמגבלה של 64 MB.</translation>
    </message>
    <message>
        <source>It printed more than %1 lines.</source>
        <translation>תוכנית המדידה הדפיסה יותר מ-%1 שורות.</translation>
    </message>
    <message>
        <source>Starting the worker</source>
        <translation>תוכנית המדידה עולה</translation>
    </message>
    <message>
        <source>It printed a line of more than %1 MiB.</source>
        <translation>תוכנית המדידה הדפיסה שורה של יותר מ-%1 MiB.</translation>
    </message>
    <message>
        <source>It went on printing after its result.</source>
        <translation>תוכנית המדידה המשיכה להדפיס אחרי התוצאה.</translation>
    </message>
    <message>
        <source>A signal ended it.</source>
        <translation>תוכנית המדידה הופסקה על ידי אות (signal).</translation>
    </message>
    <message>
        <source>It exited with status %1.</source>
        <translation>תוכנית המדידה הסתיימה עם קוד יציאה %1.</translation>
    </message>
    <message>
        <source>It ended without a result.</source>
        <translation>תוכנית המדידה הסתיימה בלי תוצאה.</translation>
    </message>
    <message>
        <source>The last thing that it printed was: %1</source>
        <translation>הדבר האחרון שהודפס היה: %1</translation>
    </message>
</context>
</TS>
