id: khwajaki-zada-mustafa
name:
  ar: خواجكي زاده مصطفى
  en: Khwajaki Zada Mustafa
died: 998
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن محمد
  nisba:
    - القسطنطيني
sources:
  - work: kahhala
    at: 12/282
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/437
    for:
      - name
      - died
      - school
review:
  status: model-labelled
