id: al-khiraqi
name:
  ar: الخرقي
  en: al-Khiraqi
  translit: al-Khiraqī
died: 334
prominence: 3
school: hanbali
tradition: sunni
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عمر بن الحسين بن عبد الله
  kunya:
    - أبو القاسم
  nisba:
    - الخرقي
    - البغدادي
    - الحنبلي
ids:
  shamela: 584
  openiti: 0334IbnHusaynKhiraqi
  wikidata: Q12228408
  tdv: hiraki
sources:
  - work: kahhala
    at: 7/282
    for:
      - name
      - died
      - school
  - work: tdv
    at: hiraki
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
