id: yusuf-al-dijwi
name:
  ar: يوسف الدجوي
  en: Yusuf al-Dijwi
born: 1287
died: 1365
prominence: 2
school: maliki
fields:
  - jurist
  - theologian
regions:
  - egypt
aliases:
  full:
    - يوسف بن أحمد بن نصر
sources:
  - work: kahhala
    at: 13/272
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
