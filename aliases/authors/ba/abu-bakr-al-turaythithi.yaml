id: abu-bakr-al-turaythithi
name:
  ar: أبو بكر الطريثيثي
  en: Abu Bakr al-Turaythithi
died: 497
prominence: 1
aliases:
  known-as:
    - ابن زهراء
  full:
    - أحمد بن علي بن الحسين بن زكريا
  kunya:
    - أبو بكر
  nisba:
    - الطريثيثي
    - البغدادي
ids:
  shamela: 2194
  openiti: 0497IbnIbnZahraTuraythithi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
