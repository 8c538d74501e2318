id: ibn-sana-al-mulk
name:
  ar: ابن سناء الملك
  en: Ibn Sana al-Mulk
died: 608
prominence: 2
aliases:
  full:
    - هبة الله بن جعفر
  kunya:
    - أبو القاسم
  nisba:
    - السعدي
    - المصري
ids:
  shamela: 809
  openiti: 0608IbnSanaMulk
  wikidata: Q6536185
review:
  status: model-labelled
