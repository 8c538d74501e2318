id: abd-al-rahman-al-shahbandar
name:
  ar: عبد الرحمن الشهبندر
  en: Abd al-Rahman al-Shahbandar
born: 1298
died: 1359
prominence: 2
fields:
  - physician
  - statesman
regions:
  - syria
aliases:
  full:
    - عبد الرحمن بن صالح
sources:
  - work: kahhala
    at: 5/141
    for:
      - name
      - born
      - died
review:
  status: model-labelled
