id: al-zawzani
name:
  ar: الزوزني
  en: al-Zawzani
died: 486
prominence: 3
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
review:
  status: model-labelled
