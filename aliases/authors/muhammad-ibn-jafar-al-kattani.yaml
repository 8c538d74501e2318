id: muhammad-ibn-jafar-al-kattani
name:
  ar: محمد بن جعفر الكتاني
  en: Muhammad ibn Ja'far al-Kattani
died: 1345
prominence: 3
aliases:
  known-as:
    - الكتاني
  full:
    - محمد بن جعفر بن إدريس
  kunya:
    - أبو عبد الله
  nisba:
    - الكتاني
    - الحسني
    - الإدريسي
    - الفاسي
ids:
  shamela: 320
  openiti: 1345IbnJacfarKattani
  wikidata: Q6893480
review:
  status: model-labelled
