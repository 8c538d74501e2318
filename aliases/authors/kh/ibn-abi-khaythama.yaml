id: ibn-abi-khaythama
name:
  ar: ابن أبي خيثمة
  en: Ibn Abi Khaythama
born: 185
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
  - work: kahhala
    at: 1/227
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/51
    for:
      - name
      - died
  - work: tdv
    at: ibn-ebu-hayseme
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
