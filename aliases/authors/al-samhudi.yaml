id: al-samhudi
name:
  ar: السمهودي
  en: al-Samhudi
died: 911
prominence: 3
aliases:
  full:
    - علي بن عبد الله بن أحمد
  kunya:
    - أبو الحسن
  laqab:
    - نور الدين
  nisba:
    - السمهودي
    - الحسني
    - الشافعي
ids:
  shamela: 756
  openiti: 0911Samhudi
  wikidata: Q12188541
review:
  status: model-labelled
