id: al-babarti
name:
  ar: البابرتي
  en: al-Babarti
died: 786
prominence: 3
aliases:
  full:
    - محمد بن محمد بن محمود
  kunya:
    - أبو عبد الله
  laqab:
    - أكمل الدين
  nisba:
    - البابرتي
    - الرومي
    - الحنفي
ids:
  shamela: 560
  openiti: 0786IbnMuhammadBabarti
  wikidata: Q12180143
review:
  status: model-labelled
