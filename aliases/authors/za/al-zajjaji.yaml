id: al-zajjaji
name:
  ar: الزجاجي
  en: al-Zajjaji
  translit: al-Zajjājī
died: 337
prominence: 3
fields:
  - grammarian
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
  - work: kahhala
    at: 5/124
    for:
      - name
      - died
  - work: hadiyya
    at: 1/513
    for:
      - name
      - died
  - work: tdv
    at: zeccaci-ebul-kasim
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
