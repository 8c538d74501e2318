id: al-bazzazi
name:
  ar: البزازي
  en: al-Bazzazi
died: 827
prominence: 2
aliases:
  known-as:
    - ابن البزاز الكردري
  full:
    - محمد بن محمد بن شهاب
  laqab:
    - حافظ الدين
  nisba:
    - البزازي
    - الكردري
    - الحنفي
ids:
  tdv: bezzazi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
