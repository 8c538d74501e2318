id: ibn-abi-khaythama
name:
  ar: ابن أبي خيثمة
  en: Ibn Abi Khaythama
died: 279
prominence: 2
aliases:
  full:
    - أحمد بن زهير بن حرب
  kunya:
    - أبو بكر
  nisba:
    - البغدادي
ids:
  shamela: 1212
  openiti: 0279IbnAbiKhaythama
  wikidata: Q20383839
  tdv: ibn-ebu-hayseme
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
