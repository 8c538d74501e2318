id: shams-al-aimma-al-kardari
name:
  ar: شمس الأئمة الكردري
  en: Shams al-A'imma al-Kardari
  translit: Shams al-Aʼimmah al-Kardarī
died: 642
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - محمد بن عبد الستار بن محمد
  nisba:
    - العمادي
ids:
  tdv: kerderi-semsuleimme
sources:
  - work: kahhala
    at: 11/233
    for:
      - name
      - died
  - work: kahhala
    at: 10/167
    for:
      - name
      - died
  - work: hadiyya
    at: 2/122
    for:
      - name
      - died
  - work: tdv
    at: kerderi-semsuleimme
    for:
      - name
      - died
review:
  status: model-labelled
