id: ibn-abi-al-khayr-al-imrani
name:
  ar: العمراني
  en: al-Imrani
died: 558
prominence: 3
aliases:
  full:
    - يحيى بن أبي الخير بن سالم
  kunya:
    - أبو الحسين
  nisba:
    - العمراني
    - اليمني
    - الشافعي
ids:
  shamela: 1023
  openiti: 0558IbnAbiKhayrCimraniYamani
  wikidata: Q56250502
review:
  status: model-labelled
