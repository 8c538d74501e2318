id: al-dasuqi
name:
  ar: محمد بن عرفة الدسوقي
  en: Muhammad ibn Arafa al-Dasuqi
died: 1230
prominence: 3
aliases:
  known-as:
    - الدسوقي
  full:
    - محمد بن أحمد بن عرفة
  laqab:
    - شمس الدين
  nisba:
    - الدسوقي
    - المالكي
ids:
  shamela: 575
  openiti: 1230IbnAhmadDasuqi
review:
  status: model-labelled
