id: al-zajjaji
name:
  ar: الزجاجي
  en: al-Zajjaji
died: 337
prominence: 3
aliases:
  full:
    - عبد الرحمن بن إسحاق
  kunya:
    - أبو القاسم
  nisba:
    - الزجاجي
    - النهاوندي
    - البغدادي
ids:
  shamela: 789
  openiti: 0337IbnIshaqZajjaji
  wikidata: Q16117803
review:
  status: model-labelled
