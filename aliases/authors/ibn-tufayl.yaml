id: ibn-tufayl
name:
  ar: ابن طفيل
  en: Ibn Tufayl
died: 581
prominence: 4
aliases:
  full:
    - محمد بن عبد الملك بن محمد
  kunya:
    - أبو بكر
  nisba:
    - القيسي
    - الأندلسي
  exonym:
    - Abubacer
    - Ebn Tophail
ids:
  shamela: 1236
  openiti: 0581IbnTufayl
  wikidata: Q251259
review:
  status: model-labelled
