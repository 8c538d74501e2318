id: hassuna-al-nawawi
name:
  ar: حسونة النواوي
  en: Hassuna al-Nawawi
  translit: Ḥassūnah al-Nawāwī
born: 1255
died: 1343
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - حسونة بن عبد الله
sources:
  - work: kahhala
    at: 3/305
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/304
    for:
      - name
      - born
review:
  status: model-labelled
