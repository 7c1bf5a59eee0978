; Installs for one user, with no administrator's password. package.py gives the capitals.
Target ${TARGET}
SetCompressor /SOLID lzma
; In megabytes: enough to see that the two programs hold the same code.
SetCompressorDictSize 16
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define APP "$INSTDIR\${NAME}.exe"
!define KIND "MVMDesktop.Campaign"
!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
; There is no page for choosing it: uninstalling must never be pointed at a folder of other things.
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

VIProductVersion "${FOUR_NUMBERS}"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME} installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_WELCOMEPAGE_TEXT "An unofficial table for Chariot, by Howard David Ingham, and Main \
  Void Main, by Chris (Bankuei).$\n$\nThis installs version ${VERSION} for you alone, adds it to \
  the Start menu, and has it open .mvm files. Any campaigns that you have are kept."
!define MUI_FINISHPAGE_RUN "${APP}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes ${NAME}. Your campaigns and decks are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a running program, and half an upgrade would not start.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Close ${NAME} first." /SD IDCANCEL IDCANCEL`
      Abort "${NAME} is running, so nothing was changed."
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed "${APP}"
  !insertmacro WaitUntilClosed "$INSTDIR\mvm.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\mvm_desktop\*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${APP}"
  Delete "$INSTDIR\mvm.exe"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${APP}"

  WriteRegStr HKCU "${CLASSES}\.mvm" "" "${KIND}"
  WriteRegStr HKCU "${CLASSES}\${KIND}" "" "${NAME} campaign"
  WriteRegStr HKCU "${CLASSES}\${KIND}\DefaultIcon" "" '"${APP}",0'
  WriteRegStr HKCU "${CLASSES}\${KIND}\shell\open\command" "" '"${APP}" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${APP}"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\${NAME}.lnk"
  ReadRegStr $0 HKCU "${CLASSES}\.mvm" ""
  ${If} $0 == "${KIND}"
    DeleteRegKey HKCU "${CLASSES}\.mvm"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${KIND}"
  DeleteRegKey HKCU "${UNINSTALL}"
  ${RefreshShellIcons}
  Delete "$INSTDIR\uninstall.exe"
  ; Only if it is empty: a player may have saved something there.
  RMDir "$INSTDIR"
SectionEnd
