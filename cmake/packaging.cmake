# What is installed, and the .deb. The bundle takes the component "shared" and lays out the rest itself.
include(GNUInstallDirs)
set(files ${PROJECT_SOURCE_DIR}/packaging)
set(made ${PROJECT_BINARY_DIR}/packaging)
set(share ${CMAKE_INSTALL_DATADIR})
set(doc ${share}/doc/latency-lab)

install(TARGETS latency-lab)
install(FILES ${files}/latency-lab.conf DESTINATION /etc/xdg/latency-lab)
install(FILES ${files}/latency-lab.desktop DESTINATION ${share}/applications)
install(FILES ${files}/local.latency_lab.courseware.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${files}/latency-lab.mime.xml DESTINATION ${share}/mime/packages RENAME latency-lab.xml)
install(FILES ${files}/icons/latency-lab.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
foreach(size 48 128)
  install(FILES ${files}/icons/${size}.png DESTINATION ${share}/icons/hicolor/${size}x${size}/apps
    RENAME latency-lab.png)
endforeach()
install(FILES ${files}/lintian-overrides DESTINATION ${share}/lintian/overrides RENAME latency-lab)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME shared)
install(CODE "execute_process(COMMAND [[${PROJECT_SOURCE_DIR}/scripts/package-files]] [[$<TARGET_FILE:latency-lab>]]
  [[${made}]] [[${CMAKE_CUDA_COMPILER_TOOLKIT_ROOT}]] COMMAND_ERROR_IS_FATAL ANY)")
install(DIRECTORY ${made}/ DESTINATION ${share})
install(FILES README.md LICENSE ${files}/copyright DESTINATION ${doc})
install(DIRECTORY docs examples DESTINATION ${doc})
if(LAB_HAVE_CUDA)
  install(TARGETS latency-lab-gpu)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME latency-lab)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "courseware on GPU latency and how to hide it")
set(CPACK_STRIP_FILES ON)
set(CPACK_THREADS 0)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The project has no address of its own. Debian's tools take the packager's from these two variables.
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Latency Lab authors <nobody@latency-lab.invalid>")
if(DEFINED ENV{DEBEMAIL} AND DEFINED ENV{DEBFULLNAME})
  set(CPACK_DEBIAN_PACKAGE_MAINTAINER "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
endif()
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Latency Lab teaches launch overhead, CUDA graphs, Little's law and latency
hiding: students predict, measure on a GPU, compare and explain. Without a GPU
the course runs on recordings. Instructors import hand-ins, mark them and
export grades, all without a network.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are opened at run time, so dpkg-shlibdeps cannot see them. DejaVu Sans has the Hebrew letters.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, qt6-translations-l10n, fonts-droid-fallback, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libcuda1, openssh-client, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${files}/conffiles)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
