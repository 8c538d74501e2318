id: ali-al-sallabi
name:
  ar: علي الصلابي
  en: Ali al-Sallabi
died: living
prominence: 3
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
