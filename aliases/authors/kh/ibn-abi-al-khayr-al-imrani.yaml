id: ibn-abi-al-khayr-al-imrani
name:
  ar: العمراني
  en: al-Imrani
  translit: al-ʻImrānī
born: 489
died: 558
prominence: 3
school: shafii
tradition: sunni
regions:
  - yemen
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
  tdv: imrani-yahya-b-ebul-hayr
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
