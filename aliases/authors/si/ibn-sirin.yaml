id: ibn-sirin
name:
  ar: ابن سيرين
  en: Ibn Sirin
  translit: Ibn Sīrīn
born: about 33
died: 110
prominence: 5
fields:
  - traditionist
  - jurist
regions:
  - iraq
aliases:
  full:
    - محمد بن سيرين
  kunya:
    - أبو بكر
  nisba:
    - البصري
    - الأنصاري
ids:
  shamela: 331
  openiti: 0110IbnSirin
  wikidata: Q2620027
  viaf: "79112004"
  tdv: ibn-sirin
note: Successor, traditionist and jurist of Basra, remembered as an interpreter of dreams.
sources:
  - work: kahhala
    at: 10/59
    for:
      - name
      - died
    says:
      born: 33
  - work: hadiyya
    at: 2/7
    for:
      - name
      - died
  - work: taqrib
    at: "5947"
    for:
      - name
      - died
  - work: tdv
    at: ibn-sirin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
