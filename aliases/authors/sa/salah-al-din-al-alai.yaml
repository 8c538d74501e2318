id: salah-al-din-al-alai
name:
  ar: صلاح الدين العلائي
  en: Salah al-Din al-Ala'i
born: 694
died: 761
prominence: 2
school: shafii
aliases:
  known-as:
    - العلائي
  full:
    - خليل بن كيكلدي بن عبد الله
  kunya:
    - أبو سعيد
  laqab:
    - صلاح الدين
  nisba:
    - العلائي
    - الدمشقي
    - الشافعي
ids:
  shamela: 724
  openiti: 0761IbnKaykaldiCalai
  wikidata: Q12190370
  tdv: alai
sources:
  - work: kahhala
    at: 4/126
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/351
    for:
      - born
      - died
      - school
  - work: zirikli
    at: صلاح الدين العلائي
    for:
      - name
      - born
      - died
  - work: tdv
    at: alai
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
