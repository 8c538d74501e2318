id: ibn-al-zayyat-al-tadili
name:
  ar: ابن الزيات التادلي
  en: Ibn al-Zayyat al-Tadili
died: 627 or 628
prominence: 2
regions:
  - morocco
aliases:
  full:
    - يوسف بن يحيى
ids:
  openiti: 0628IbnZayyat
  tdv: ibnuz-zeyyat-et-tadili
review:
  status: model-labelled
