id: qasim-al-qarah-hisari
name:
  ar: قاسم القره حصاري
  en: Qasim al-Qarah Hisari
died: 891
prominence: 1
school: hanafi
fields:
  - sufi
  - translator
regions:
  - anatolia
aliases:
  full:
    - قاسم بن محمود
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 8/125
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/831
    for:
      - name
      - died
      - school
review:
  status: model-labelled
