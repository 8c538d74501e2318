id: al-zajjaj
name:
  ar: الزجاج
  en: al-Zajjaj
  translit: al-Zajjāj
died: 311
prominence: 3
fields:
  - grammarian
  - exegete
regions:
  - iraq
teachers:
  - al-mubarrad
  - thalab
aliases:
  full:
    - إبراهيم بن السري بن سهل
  kunya:
    - أبو إسحاق
  nisba:
    - الزجاج
    - البغدادي
ids:
  shamela: 1410
  openiti: 0311IbnSariZajjaj
  wikidata: Q12177686
  tdv: zeccac
note: Grammarian of Baghdad, teacher of al-Zajjaji.
sources:
  - work: kahhala
    at: 1/33
    for:
      - name
      - died
  - work: hadiyya
    at: 1/5
    for:
      - name
      - died
  - work: tdv
    at: zeccac
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
