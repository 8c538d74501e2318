id: abu-bakr-ibn-ahmad-al-shilli
name:
  ar: أبو بكر بن أحمد الشلي
  en: Abu Bakr ibn Ahmad al-Shilli
born: 990
died: 1053
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - yemen
aliases:
  full:
    - أبو بكر بن أحمد بن أبي بكر بن عبد الله
  nisba:
    - الشلي
sources:
  - work: kahhala
    at: 3/56
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/240
    for:
      - name
      - died
review:
  status: model-labelled
