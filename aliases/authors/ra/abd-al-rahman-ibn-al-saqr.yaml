id: abd-al-rahman-ibn-al-saqr
name:
  ar: عبد الرحمن ابن الصقر
  en: Abd al-Rahman Ibn al-Saqr
born: 454
died: 523
prominence: 1
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - عبد الرحمن بن محمد بن عبد الرحمن بن محمد بن الصقر
  kunya:
    - أبو زيد
  nisba:
    - الأنصاري
sources:
  - work: kahhala
    at: 5/178
    for:
      - name
      - born
      - died
review:
  status: model-labelled
