id: al-khiraqi
name:
  ar: الخرقي
  en: al-Khiraqi
died: 334
prominence: 3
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
review:
  status: model-labelled
