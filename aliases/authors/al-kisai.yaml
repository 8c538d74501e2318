id: al-kisai
name:
  ar: الكسائي
  en: al-Kisa'i
died: 189
prominence: 3
aliases:
  full:
    - علي بن حمزة بن عبد الله
  kunya:
    - أبو الحسن
  nisba:
    - الكسائي
    - الكوفي
    - الأسدي
ids:
  shamela: 2504
  openiti: 0189IbnHamzaKisai
  wikidata: Q3814349
review:
  status: model-labelled
