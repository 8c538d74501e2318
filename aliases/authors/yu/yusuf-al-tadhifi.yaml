id: yusuf-al-tadhifi
name:
  ar: يوسف التاذفي
  en: Yusuf al-Tadhifi
born: 826
died: 900
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - يوسف بن عبد الرحمن بن الحسن
  laqab:
    - جمال الدين
  nisba:
    - التاذفي
sources:
  - work: kahhala
    at: 13/307
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
