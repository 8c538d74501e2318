id: abu-said-al-sirafi
name:
  ar: أبو سعيد السيرافي
  en: Abu Sa'id al-Sirafi
died: 368
prominence: 3
aliases:
  known-as:
    - السيرافي
  full:
    - الحسن بن عبد الله بن المرزبان
  kunya:
    - أبو سعيد
  nisba:
    - السيرافي
ids:
  shamela: 1158
  openiti: 0368AbuSacidSirafi
  wikidata: Q20384183
review:
  status: model-labelled
