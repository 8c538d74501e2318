id: al-banna-al-dimyati
name:
  ar: البنا الدمياطي
  en: al-Banna al-Dimyati
died: 1117
prominence: 2
aliases:
  known-as:
    - البناء
  full:
    - أحمد بن محمد بن أحمد بن عبد الغني
  laqab:
    - شهاب الدين
  nisba:
    - الدمياطي
    - الشافعي
ids:
  shamela: 1441
  openiti: 1117IbnMuhammadSharafDinDimyatti
  tdv: benna-ahmed-b-muhammed
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
