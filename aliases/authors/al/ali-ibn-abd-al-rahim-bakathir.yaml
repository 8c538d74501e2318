id: ali-ibn-abd-al-rahim-bakathir
name:
  ar: علي بن عبد الرحيم باكثير
  en: Ali ibn Abd al-Rahim Bakathir
born: 1081
died: 1145
prominence: 1
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - علي بن عبد الرحيم بن محمد
  nisba:
    - الكندي
sources:
  - work: kahhala
    at: 7/121
    for:
      - name
      - born
      - died
review:
  status: model-labelled
