; Installs for one user. The build defines VERSION, KILOBYTES and OUT.
; The program lies in a folder "app" of its own, which is the only one ever removed whole: /D can
; name a folder that holds other things.
Target amd64-unicode
SetCompressor /SOLID lzma
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinVer.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Quietfield"
!define CLASSES "Software\Classes"
!define REPLAY "Quietfield.Replay"
!define PROGRAM "$INSTDIR\app\Quietfield.exe"
; The server's accounts, if this user runs one, lie beside the folder "desktop".
!define DATA "$LOCALAPPDATA\quietfield"

Name "Quietfield"
OutFile "${OUT}"
BrandingText "Quietfield ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\Quietfield"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"
; A file that cannot be written ends the installation, and leaves the old version whole.
AllowSkipFiles off
VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Quietfield"
VIAddVersionKey "FileDescription" "Quietfield Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "The Quietfield authors"

!define MUI_ICON "icon.ico"
!define MUI_UNICON "icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "side.bmp"
!define MUI_WELCOMEPAGE_TITLE "Install Quietfield ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "Minesweeper, FreeCell, Klondike, Spider, Hearts and Spades. They play \
  offline, and save every move.$\n$\n\
  It is installed for you alone, and needs no administrator. If you have an earlier version, \
  this replaces it and keeps your games."
!define MUI_FINISHPAGE_TITLE "Quietfield is installed"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_PAGE_HEADER_TEXT "Uninstall Quietfield"
!define MUI_PAGE_HEADER_SUBTEXT "Choose what to remove."
!define MUI_COMPONENTSPAGE_TEXT_TOP "Your games and statistics stay for next time, unless you tick them."
!define MUI_COMPONENTSPAGE_TEXT_COMPLIST "Remove:"
SpaceTexts none
!insertmacro MUI_UNPAGE_COMPONENTS
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

; A program's file cannot be opened for writing while it runs.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION \
      "Quietfield is open. Close it, then press Retry. Your game is saved." /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Quietfield is listed under "Open with". It becomes the default only where there is none.
!macro OfferToOpen SUFFIX
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${REPLAY}" ""
  ReadRegStr $0 HKCU "${CLASSES}\${SUFFIX}" ""
  ReadRegStr $1 HKLM "${CLASSES}\${SUFFIX}" ""
  ${If} "$0$1" == ""
    WriteRegStr HKCU "${CLASSES}\${SUFFIX}" "" "${REPLAY}"
  ${EndIf}
!macroend

!macro StopOpening SUFFIX
  DeleteRegValue HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${REPLAY}"
  ReadRegStr $0 HKCU "${CLASSES}\${SUFFIX}" ""
  ${If} $0 == "${REPLAY}"
    DeleteRegValue HKCU "${CLASSES}\${SUFFIX}" ""
  ${EndIf}
!macroend

!macro ForEachSuffix ACTION
  !insertmacro ${ACTION} ".avf"
  !insertmacro ${ACTION} ".evf"
  !insertmacro ${ACTION} ".mvf"
  !insertmacro ${ACTION} ".rmv"
  ; This tells Explorer that associations have changed.
  System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "Quietfield needs Windows 10 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed
  RMDir /r "$INSTDIR\app.new"
  RMDir /r "$INSTDIR\app.old"
  SetOutPath "$INSTDIR\app.new"
  File /r "app\*"
  SetOutPath "$INSTDIR"

  !insertmacro WaitUntilClosed
  Rename "$INSTDIR\app" "$INSTDIR\app.old"
  ; A virus scanner can hold new files for a while.
  ${For} $1 1 30
    ClearErrors
    Rename "$INSTDIR\app.new" "$INSTDIR\app"
    ${IfNotThen} ${Errors} ${|} ${Break} ${|}
    Sleep 1000
    ${IfNotThen} ${FileExists} "$INSTDIR\app.old" ${|} Rename "$INSTDIR\app" "$INSTDIR\app.old" ${|}
  ${Next}
  ${If} ${FileExists} "$INSTDIR\app.new"
    Rename "$INSTDIR\app.old" "$INSTDIR\app"
    MessageBox MB_ICONSTOP "Another program is using $INSTDIR. Close it, and run Setup again." /SD IDOK
    Abort
  ${EndIf}
  RMDir /r "$INSTDIR\app.old"

  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Quietfield.lnk" "${PROGRAM}" "" "${PROGRAM}" 0 SW_SHOWNORMAL "" \
    "Minesweeper, FreeCell, Klondike, Spider, Hearts and Spades"
  WriteRegStr HKCU "${CLASSES}\${REPLAY}" "" "Minesweeper replay"
  WriteRegStr HKCU "${CLASSES}\${REPLAY}\DefaultIcon" "" "${PROGRAM}"
  WriteRegStr HKCU "${CLASSES}\${REPLAY}\shell\open\command" "" \
    '"${PROGRAM}" -I -B -m quietfield.desktop "%1"'
  !insertmacro ForEachSuffix OfferToOpen
  WriteRegStr HKCU "${ENTRY}" "DisplayName" "Quietfield"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" "Publisher" "The Quietfield authors"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

Section "un.The program"
  SectionIn RO
  !insertmacro WaitUntilClosed
  RMDir /r "$INSTDIR\app"
  RMDir /r "$INSTDIR\app.new"
  RMDir /r "$INSTDIR\app.old"
  ${If} ${FileExists} "$INSTDIR\app"
    MessageBox MB_ICONSTOP "Another program is using $INSTDIR. Close it, and uninstall again." /SD IDOK
    Abort
  ${EndIf}
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  RMDir /r "${DATA}\Cache"
  Delete "$SMPROGRAMS\Quietfield.lnk"
  DeleteRegKey HKCU "${ENTRY}"
  DeleteRegKey HKCU "${CLASSES}\${REPLAY}"
  !insertmacro ForEachSuffix StopOpening
SectionEnd

Section /o "un.My games, statistics and settings" Saves
  RMDir /r "${DATA}\desktop"
  RMDir "${DATA}"
SectionEnd

Function un.onInit
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/DELETESAVES" $1
  ${IfNot} ${Errors}
    !insertmacro SelectSection ${Saves}
  ${EndIf}
FunctionEnd
