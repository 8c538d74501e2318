id: al-ibshihi
name:
  ar: الأبشيهي
  en: al-Ibshihi
died: about 852
prominence: 3
aliases:
  full:
    - محمد بن أحمد بن منصور
  kunya:
    - أبو الفتح
  laqab:
    - شهاب الدين
    - بهاء الدين
  nisba:
    - الأبشيهي
    - المحلي
ids:
  shamela: 791
  openiti: 0850ShihabDinIbshihi
  wikidata: Q3607421
review:
  status: model-labelled
