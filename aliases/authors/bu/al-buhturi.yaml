id: al-buhturi
name:
  ar: البحتري
  en: al-Buhturi
  translit: al-Buḥturī
born: 206
died: 284
prominence: 4
regions:
  - syria
  - iraq
teachers:
  - abu-tammam
aliases:
  full:
    - الوليد بن عبيد بن يحيى
  kunya:
    - أبو عبادة
  nisba:
    - البحتري
    - الطائي
ids:
  shamela: 3001
  openiti: 0284Buhturi
  wikidata: Q930082
  tdv: buhturi
note: Abbasid court poet from Manbij.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
