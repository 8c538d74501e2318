id: abu-bakr-al-jurai
name:
  ar: أبو بكر الجراعي
  en: Abu Bakr al-Jura'i
born: 825
died: 883
prominence: 1
school: hanbali
aliases:
  laqab:
    - تقي الدين
  nisba:
    - الجراعي
ids:
  shamela: 2940
  openiti: 0883AbuBakrJuraci
  tdv: cerrai
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
