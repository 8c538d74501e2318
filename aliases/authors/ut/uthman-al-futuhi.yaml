id: uthman-al-futuhi
name:
  ar: عثمان الفتوحي
  en: Uthman al-Futuhi
  translit: ʻUthmān al-Futūḥī
died: 1064
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - ابن النجار
  full:
    - عثمان بن أحمد بن محمد
  nisba:
    - القاهري
sources:
  - work: kahhala
    at: 6/250
    for:
      - name
      - died
  - work: hadiyya
    at: 1/657
    for:
      - name
      - died
review:
  status: model-labelled
