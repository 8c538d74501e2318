id: al-suyuti
name:
  ar: جلال الدين السيوطي
  en: Jalal al-Din al-Suyuti
died: 911
prominence: 5
aliases:
  known-as:
    - السيوطي
    - الجلال السيوطي
  full:
    - عبد الرحمن بن أبي بكر بن محمد
  kunya:
    - أبو الفضل
  laqab:
    - جلال الدين
  nisba:
    - السيوطي
    - الأسيوطي
    - الخضيري
    - الشافعي
ids:
  shamela: 7
  openiti: 0911Suyuti
  wikidata: Q468432
review:
  status: model-labelled
