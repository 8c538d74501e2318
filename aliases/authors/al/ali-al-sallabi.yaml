id: ali-al-sallabi
name:
  ar: علي الصلابي
  en: Ali al-Sallabi
  translit: ʻAlī al-Ṣallābī
born: about 1383
died: living
prominence: 3
tradition: sunni
fields:
  - historian
regions:
  - maghrib
aliases:
  known-as:
    - الصلابي
    - علي محمد الصلابي
  full:
    - علي بن محمد الصلابي
  nisba:
    - الصلابي
review:
  status: model-labelled
