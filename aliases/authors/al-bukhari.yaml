id: al-bukhari
name:
  ar: البخاري
  en: al-Bukhari
died: 256
prominence: 5
aliases:
  known-as:
    - محمد بن إسماعيل البخاري
  full:
    - محمد بن إسماعيل بن إبراهيم بن المغيرة بن بردزبه
  kunya:
    - أبو عبد الله
  nisba:
    - البخاري
    - الجعفي
ids:
  shamela: 215
  openiti: 0256Bukhari
  wikidata: Q241026
review:
  status: model-labelled
