id: abu-al-qasim-ibn-aliyyak
name:
  ar: أبو القاسم ابن عليك
  en: Abu al-Qasim Ibn Aliyyak
died: 468
prominence: 1
aliases:
  full:
    - علي بن عبد الرحمن بن الحسن
  kunya:
    - أبو القاسم
  nisba:
    - النيسابوري
ids:
  shamela: 2206
  openiti: 0468IbnCabdRahmanNaysaburi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
