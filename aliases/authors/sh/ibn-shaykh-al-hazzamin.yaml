id: ibn-shaykh-al-hazzamin
name:
  ar: ابن شيخ الحزامين
  en: Ibn Shaykh al-Hazzamin
born: 657
died: 711
prominence: 2
aliases:
  known-as:
    - عماد الدين الواسطي
  full:
    - أحمد بن إبراهيم بن عبد الرحمن بن مسعود
  laqab:
    - عماد الدين
  nisba:
    - الواسطي
ids:
  shamela: 142
  openiti: 0711IbnIbrahimCimadDinWasiti
sources:
  - work: kahhala
    at: 1/139
    for:
      - born
      - died
  - work: hadiyya
    at: 1/103
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
