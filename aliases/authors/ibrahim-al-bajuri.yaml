id: ibrahim-al-bajuri
name:
  ar: إبراهيم الباجوري
  en: Ibrahim al-Bajuri
died: 1276 or 1277
prominence: 4
aliases:
  known-as:
    - الباجوري
    - البيجوري
  full:
    - إبراهيم بن محمد بن أحمد
  laqab:
    - برهان الدين
  nisba:
    - الباجوري
    - البيجوري
    - الشافعي
review:
  status: model-labelled
