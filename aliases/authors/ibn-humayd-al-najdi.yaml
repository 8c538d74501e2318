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
review:
  status: model-labelled
