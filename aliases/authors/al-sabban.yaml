id: al-sabban
name:
  ar: الصبان
  en: al-Sabban
died: 1206
prominence: 3
aliases:
  full:
    - محمد بن علي
  kunya:
    - أبو العرفان
  nisba:
    - الصبان
    - المصري
    - الشافعي
ids:
  shamela: 915
  openiti: 1206IbnCaliSabbanShafici
review:
  status: model-labelled
