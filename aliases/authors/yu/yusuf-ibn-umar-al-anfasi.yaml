id: yusuf-ibn-umar-al-anfasi
name:
  ar: يوسف بن عمر الأنفاسي
  en: Yusuf ibn Umar al-Anfasi
born: 661
died: 761
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - يوسف بن عمر
  kunya:
    - أبو الحجاج
sources:
  - work: kahhala
    at: 13/320
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
