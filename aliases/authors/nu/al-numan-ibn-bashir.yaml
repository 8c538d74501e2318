id: al-numan-ibn-bashir
name:
  ar: النعمان بن بشير
  en: al-Nu'man ibn Bashir
  translit: al-Nuʻmān ibn Bashīr
died: 64 or 65
prominence: 3
regions:
  - syria
aliases:
  nisba:
    - الأنصاري
ids:
  tdv: numan-b-besir
review:
  status: model-labelled
