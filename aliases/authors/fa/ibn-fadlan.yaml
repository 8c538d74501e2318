id: ibn-fadlan
name:
  ar: ابن فضلان
  en: Ibn Fadlan
  translit: Ibn Faḍlān
died: after 310
prominence: 3
fields:
  - traveller
regions:
  - iraq
aliases:
  full:
    - أحمد بن فضلان بن العباس بن راشد
  nisba:
    - البغدادي
ids:
  shamela: 772
  openiti: 0309IbnFadlan
  wikidata: Q200947
  tdv: ibn-fadlan
sources:
  - work: hadiyya
    at: 1/57
    for:
      - name
    says:
      died: about 309
  - work: zirikli
    at: ابن فضلان
    for:
      - name
      - died
  - work: tdv
    at: ibn-fadlan
    for:
      - name
review:
  status: model-labelled
