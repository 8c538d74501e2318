id: ibn-al-qurtubi-al-malaqi
name:
  ar: ابن القرطبي المالقي
  en: Ibn al-Qurtubi al-Malaqi
born: 556
died: 611
prominence: 1
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - عبد الله بن الحسن بن أحمد بن يحيى بن عبد الله
  kunya:
    - أبو محمد
  nisba:
    - القرطبي
    - المالقي
sources:
  - work: kahhala
    at: 6/42
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/458
    for:
      - name
      - born
      - died
review:
  status: model-labelled
