id: al-sarakhsi
name:
  ar: السرخسي
  en: al-Sarakhsi
died: 483
prominence: 4
aliases:
  known-as:
    - شمس الأئمة السرخسي
  full:
    - محمد بن أحمد بن أبي سهل
  kunya:
    - أبو بكر
  laqab:
    - شمس الأئمة
  nisba:
    - السرخسي
    - الحنفي
ids:
  shamela: 441
  openiti: 0483IbnAhmadSarakhsi
  wikidata: Q579171
review:
  status: model-labelled
