id: al-birkawi
name:
  ar: البركوي
  en: al-Birkawi
died: 981
prominence: 3
aliases:
  known-as:
    - البركلي
  full:
    - محمد بن بير علي
  laqab:
    - تقي الدين
  nisba:
    - البركوي
    - الرومي
    - الحنفي
  regional:
    - Birgivi
    - Birgivi Mehmed Efendi
ids:
  shamela: 1279
  openiti: 0981TaqiDinRumi
  wikidata: Q167660
review:
  status: model-labelled
