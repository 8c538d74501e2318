id: al-hasan-ibn-khalil-al-karadisi
name:
  ar: الحسن بن خليل الكراديسي
  en: al-Hasan ibn Khalil al-Karadisi
  translit: al-Ḥasan ibn Khalīl al-Karādīsī
born: 823
died: 887
prominence: 1
fields:
  - astronomer
aliases:
  full:
    - الحسن بن خليل
  kunya:
    - أبو محمد
sources:
  - work: kahhala
    at: 3/223
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/288
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_f3802
    for:
      - name
review:
  status: model-labelled
