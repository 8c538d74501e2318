id: ibn-masum-al-madani
name:
  ar: ابن معصوم المدني
  en: Ibn Ma'sum al-Madani
died: 1119 or 1120
prominence: 2
aliases:
  known-as:
    - ابن معصوم
    - علي خان المدني
  full:
    - علي بن أحمد بن محمد معصوم
  laqab:
    - صدر الدين
  nisba:
    - المدني
    - الحسني
    - الحسيني
    - الشيرازي
ids:
  shamela: 82
  openiti: 1119IbnMacsum
  viaf: "54879085"
  lc: nr90001076
  tdv: ibn-masum
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
