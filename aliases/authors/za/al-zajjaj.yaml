id: al-zajjaj
name:
  ar: الزجاج
  en: al-Zajjaj
  translit: al-Zajjāj
died: 311
prominence: 3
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
