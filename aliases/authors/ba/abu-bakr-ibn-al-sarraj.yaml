id: abu-bakr-ibn-al-sarraj
name:
  ar: أبو بكر ابن السراج
  en: Abu Bakr Ibn al-Sarraj
  translit: Abū Bakr ibn al-Sarrāj
born: about 260
died: 316
prominence: 3
fields:
  - grammarian
regions:
  - iraq
teachers:
  - al-mubarrad
aliases:
  known-as:
    - ابن السراج
  full:
    - محمد بن السري بن سهل
  kunya:
    - أبو بكر
  nisba:
    - البغدادي
    - النحوي
ids:
  shamela: 1499
  openiti: 0316IbnSarrajNahwi
  wikidata: Q28715253
  tdv: ibnus-serrac
sources:
  - work: kahhala
    at: 10/19
    for:
      - name
      - died
  - work: hadiyya
    at: 2/30
    for:
      - died
  - work: tdv
    at: ibnus-serrac
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
