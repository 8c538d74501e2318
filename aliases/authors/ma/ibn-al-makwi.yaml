id: ibn-al-makwi
name:
  ar: ابن المكوي
  en: Ibn al-Makwi
born: 324
died: 401
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - أحمد بن عبد الملك بن هاشم
  kunya:
    - أبو عمر
  nisba:
    - الإشبيلي
sources:
  - work: kahhala
    at: 1/303
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/71
    for:
      - name
      - died
      - school
review:
  status: model-labelled
