id: asim-ibn-abi-al-najud
name:
  ar: عاصم بن أبي النجود
  en: Asim ibn Abi al-Najud
  translit: ʻĀṣim ibn Abī al-Najūd
died: 127
prominence: 4
fields:
  - reciter
regions:
  - iraq
aliases:
  known-as:
    - عاصم بن بهدلة
  kunya:
    - أبو بكر
  nisba:
    - الكوفي
ids:
  tdv: asim-b-behdele
sources:
  - work: taqrib
    at: "3054"
    says:
      died: 128
  - work: tdv
    at: asim-b-behdele
    for:
      - died
review:
  status: model-labelled
