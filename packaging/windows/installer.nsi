# Installs for the current user, and so needs no administrator. package.sh defines VERSION, FILES, REMOVALS and ICON.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sigmill"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\sigmill-gui.exe"

Name Sigmill
OutFile "${FILES}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Sigmill"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Sigmill
VIAddVersionKey FileDescription "Sigmill's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Sigmill contributors"

# A program that is running cannot be deleted. Finding that out first leaves no half of an installation.
!macro RemoveProgram name
    ClearErrors
    Delete "$INSTDIR\${name}"
    ${If} ${Errors}
        MessageBox MB_ICONSTOP "Sigmill is running. Close it and try again." /SD IDOK
        Abort
    ${EndIf}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro RemoveProgram sigmill-gui.exe
    !insertmacro RemoveProgram sigmill.exe
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    SetOutPath "$PROFILE"
    CreateShortcut "$SMPROGRAMS\Sigmill.lnk" "$INSTDIR\sigmill-gui.exe"
    CreateShortcut "$SMPROGRAMS\Sigmill command prompt.lnk" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR;%PATH%"'

    WriteRegStr HKCU "Software\Classes\.sigrun" "" Sigmill.Run
    WriteRegStr HKCU "Software\Classes\Sigmill.Run" "" "Sigmill run"
    WriteRegStr HKCU "Software\Classes\Sigmill.Run\DefaultIcon" "" "$INSTDIR\sigmill-gui.exe,0"
    WriteRegStr HKCU "Software\Classes\Sigmill.Run\shell\open\command" "" '"$INSTDIR\sigmill-gui.exe" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Sigmill
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\sigmill-gui.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

# Settings, saved runs and whatever else the user has put into the folder stay.
Section Uninstall
    !insertmacro RemoveProgram sigmill-gui.exe
    !insertmacro RemoveProgram sigmill.exe
    Delete "$INSTDIR\uninstall.exe"
    !include "${REMOVALS}"
    Delete "$SMPROGRAMS\Sigmill.lnk"
    Delete "$SMPROGRAMS\Sigmill command prompt.lnk"
    RMDir /r "$LOCALAPPDATA\sigmill\cache"
    DeleteRegKey HKCU "Software\Classes\.sigrun"
    DeleteRegKey HKCU "Software\Classes\Sigmill.Run"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro AnnounceFileTypes
SectionEnd
