id: ali-nithari-al-qaysari
name:
  ar: علي نثاري القيصري
  en: Ali Nithari al-Qaysari
died: 1110
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - علي بن محمد
  nisba:
    - القيصري
    - الرومي
sources:
  - work: kahhala
    at: 7/227
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/764
    for:
      - name
      - died
      - school
review:
  status: model-labelled
