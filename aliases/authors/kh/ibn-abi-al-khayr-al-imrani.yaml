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
fields:
  - jurist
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
  - work: kahhala
    at: 13/196
    for:
      - name
      - school
  - work: hadiyya
    at: 2/520
    for:
      - name
      - died
    says:
      born: 487
  - work: tdv
    at: imrani-yahya-b-ebul-hayr
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
