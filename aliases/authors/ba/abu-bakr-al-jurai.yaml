id: abu-bakr-al-jurai
name:
  ar: أبو بكر الجراعي
  en: Abu Bakr al-Jura'i
born: 825
died: 883
prominence: 1
school: hanbali
aliases:
  full:
    - أبو بكر بن زيد بن أبي بكر
  laqab:
    - تقي الدين
  nisba:
    - الجراعي
ids:
  shamela: 2940
  openiti: 0883AbuBakrJuraci
  tdv: cerrai
sources:
  - work: kahhala
    at: 3/62
    for:
      - name
      - aliases
      - born
      - died
      - school
  - work: hadiyya
    at: 1/237
    for:
      - name
      - died
      - school
  - work: tdv
    at: cerrai
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
