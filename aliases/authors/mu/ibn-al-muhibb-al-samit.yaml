id: ibn-al-muhibb-al-samit
name:
  ar: ابن المحب الصامت
  en: Ibn al-Muhibb al-Samit
born: 712
died: 789
prominence: 1
school: hanbali
aliases:
  laqab:
    - شمس الدين
ids:
  shamela: 2932
  openiti: 0789IbnMuhibbSamit
sources:
  - work: kahhala
    at: 11/173
    for:
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
