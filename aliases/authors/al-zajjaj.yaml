id: al-zajjaj
name:
  ar: الزجاج
  en: al-Zajjaj
died: 311
prominence: 3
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
review:
  status: model-labelled
