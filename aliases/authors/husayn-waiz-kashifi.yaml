id: husayn-waiz-kashifi
name:
  ar: حسين واعظ الكاشفي
  en: Husayn Wa'iz al-Kashifi
died: 910
prominence: 3
aliases:
  known-as:
    - الكاشفي
    - واعظ كاشفي
  full:
    - حسين بن علي
  laqab:
    - كمال الدين
  nisba:
    - الكاشفي
    - السبزواري
    - الهروي
review:
  status: model-labelled
