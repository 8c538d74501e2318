id: qasim-al-qunawi
name:
  ar: قاسم القونوي
  en: Qasim al-Qunawi
died: 978
prominence: 1
school: hanafi
aliases:
  full:
    - قاسم بن عبد الله بن أمير علي
  nisba:
    - الرومي
ids:
  shamela: 1050
  openiti: 0978QasimQunawi
sources:
  - work: kahhala
    at: 8/105
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/832
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
