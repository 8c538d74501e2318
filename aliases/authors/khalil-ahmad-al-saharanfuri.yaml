id: khalil-ahmad-al-saharanfuri
name:
  ar: خليل أحمد السهارنفوري
  en: Khalil Ahmad al-Saharanfuri
died: 1346
prominence: 3
aliases:
  known-as:
    - السهارنفوري
    - Khalil Ahmad Saharanpuri
    - Saharanpuri
  full:
    - خليل أحمد بن مجيد علي
  nisba:
    - السهارنفوري
    - الحنفي
ids:
  shamela: 2966
  openiti: 1346KhalilAhmadSaharanpuri
  wikidata: Q6399686
review:
  status: model-labelled
