id: al-battani
name:
  ar: البتاني
  en: al-Battani
  translit: al-Battānī
born: about 244
died: 317
prominence: 3
fields:
  - astronomer
regions:
  - jazira
aliases:
  full:
    - محمد بن جابر بن سنان
  kunya:
    - أبو عبد الله
  nisba:
    - البتاني
    - الحراني
    - الصابئ
    - الرقي
  exonym:
    - Albategnius
    - Albatenius
    - Albategni
ids:
  shamela: 761
  openiti: 0317IbnJabirBattani
  wikidata: Q11079
  viaf: "97655156"
  tdv: bettani
sources:
  - work: kahhala
    at: 9/144
    for:
      - name
      - died
  - work: hadiyya
    at: 2/30
    for:
      - name
      - died
  - work: tdv
    at: bettani
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
