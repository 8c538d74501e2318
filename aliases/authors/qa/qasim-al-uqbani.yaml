id: qasim-al-uqbani
name:
  ar: قاسم العقباني
  en: Qasim al-Uqbani
born: 768
died: 854
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - maghrib
aliases:
  full:
    - قاسم بن سعيد بن محمد
  kunya:
    - أبو الفضل
  nisba:
    - العقباني
    - التلمساني
    - المغربي
sources:
  - work: kahhala
    at: 8/101
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
