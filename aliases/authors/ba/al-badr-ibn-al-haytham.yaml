id: al-badr-ibn-al-haytham
name:
  ar: البدر بن الهيثم
  en: al-Badr ibn al-Haytham
died: 317
prominence: 1
aliases:
  full:
    - بدر بن الهيثم بن خلف
  kunya:
    - أبو القاسم
  nisba:
    - اللخمي
    - الكوفي
ids:
  shamela: 1305
  openiti: 0317IbnHaythamKufi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
