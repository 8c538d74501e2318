id: al-ajurri
name:
  ar: الآجري
  en: al-Ajurri
died: 360
prominence: 3
aliases:
  full:
    - محمد بن الحسين بن عبد الله
  kunya:
    - أبو بكر
  nisba:
    - الآجري
    - البغدادي
ids:
  shamela: 264
  openiti: 0360AbuBakrAjurri
  wikidata: Q12183231
review:
  status: model-labelled
