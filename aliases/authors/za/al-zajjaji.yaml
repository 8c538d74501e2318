id: al-zajjaji
name:
  ar: الزجاجي
  en: al-Zajjaji
  translit: al-Zajjājī
died: 337
prominence: 3
regions:
  - iraq
  - syria
teachers:
  - al-zajjaj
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
  tdv: zeccaci-ebul-kasim
note: Grammarian named after his teacher al-Zajjaj.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
