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
sources:
  - work: kahhala
    at: 13/343
    for:
      - name
    says:
      died: 627
  - work: hadiyya
    at: 2/553
    for:
      - name
    says:
      died: 630
  - work: tdv
    at: ibnuz-zeyyat-et-tadili
    for:
      - name
    says:
      died: 628
review:
  status: model-labelled
