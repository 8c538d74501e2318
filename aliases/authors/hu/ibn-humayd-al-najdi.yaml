id: ibn-humayd-al-najdi
name:
  ar: ابن حميد النجدي
  en: Ibn Humayd al-Najdi
died: 1295
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
