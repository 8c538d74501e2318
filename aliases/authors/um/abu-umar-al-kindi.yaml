id: abu-umar-al-kindi
name:
  ar: أبو عمر الكندي
  en: Abu Umar al-Kindi
died: about 350
prominence: 2
aliases:
  full:
    - محمد بن يوسف بن يعقوب
  kunya:
    - أبو عمر
  nisba:
    - الكندي
    - المصري
    - التجيبي
ids:
  shamela: 1011
  openiti: 0350MuhammadKindi
  wikidata: Q12178132
  tdv: kindi-muhammed-b-yusuf
review:
  status: model-labelled
