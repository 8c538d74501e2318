id: ibn-humayd-al-najdi
name:
  ar: ابن حميد النجدي
  en: Ibn Humayd al-Najdi
born: 1236
died: 1295
prominence: 2
school: hanbali
aliases:
  known-as:
    - ابن حميد
  full:
    - محمد بن عبد الله بن حميد
  nisba:
    - النجدي
    - المكي
    - الحنبلي
ids:
  shamela: 2970
  tdv: ibn-humeyd
sources:
  - work: kahhala
    at: 10/227
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-humeyd
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
