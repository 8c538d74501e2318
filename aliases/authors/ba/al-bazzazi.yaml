id: al-bazzazi
name:
  ar: البزازي
  en: al-Bazzazi
died: 827
prominence: 2
school: hanafi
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
  - work: kahhala
    at: 11/223
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/185
    for:
      - name
      - died
      - school
  - work: tdv
    at: bezzazi
    for:
      - name
      - died
review:
  status: model-labelled
