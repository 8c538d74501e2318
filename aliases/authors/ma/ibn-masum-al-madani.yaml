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
  - work: hadiyya
    at: 1/763
    says:
      died: 1117
  - work: tdv
    at: ibn-masum
    says:
      died: 1120
  - work: shamela
    says:
      died: 1119
review:
  status: model-labelled
