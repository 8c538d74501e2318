id: abd-al-majid-al-maghribi
name:
  ar: عبد المجيد المغربي
  en: Abd al-Majid al-Maghribi
born: 1284
died: 1348
prominence: 1
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عبد المجيد بن محمود عزيز بن أحمد بن عبد القادر
  nisba:
    - المغربي
sources:
  - work: kahhala
    at: 6/171
    for:
      - name
      - born
      - died
review:
  status: model-labelled
