id: al-biqai
name:
  ar: برهان الدين البقاعي
  en: Burhan al-Din al-Biqa'i
  translit: Burhān al-Dīn al-Biqāʻī
born: 809
died: 885
prominence: 3
school: shafii
tradition: sunni
fields:
  - exegete
regions:
  - egypt
  - syria
teachers:
  - ibn-hajar-al-asqalani
  - ibn-al-jazari
aliases:
  known-as:
    - البقاعي
  full:
    - إبراهيم بن عمر بن حسن الرباط
  kunya:
    - أبو الحسن
  laqab:
    - برهان الدين
  nisba:
    - البقاعي
    - الشافعي
ids:
  shamela: 91
  openiti: 0885BurhanDinBiqaci
  wikidata: Q12198099
  viaf: "42153600"
  tdv: bikai
sources:
  - work: kahhala
    at: 1/71
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 1/21
    for:
      - name
      - died
      - school
  - work: tdv
    at: bikai
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
