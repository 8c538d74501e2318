id: abd-al-rahman-al-daquqi
name:
  ar: عبد الرحمن الدقوقي
  en: Abd al-Rahman al-Daquqi
born: 668
died: 735
prominence: 1
fields:
  - reciter
aliases:
  full:
    - عبد الرحمن بن أحمد بن عبد الرحمن بن عبد الأعلى
  kunya:
    - أبو محمد
sources:
  - work: kahhala
    at: 5/119
    for:
      - name
      - born
      - died
review:
  status: model-labelled
