id: al-zawzani
name:
  ar: الزوزني
  en: al-Zawzani
  translit: al-Zawzanī
died: 486
prominence: 3
regions:
  - khurasan
aliases:
  full:
    - الحسين بن أحمد بن الحسين
  kunya:
    - أبو عبد الله
  nisba:
    - الزوزني
ids:
  shamela: 951
  openiti: 0486IbnAhmadZuzani
  wikidata: Q124745978
  viaf: "32149636"
  tdv: zevzeni-huseyin-b-ahmed
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
