id: najm-al-din-al-tufi
name:
  ar: نجم الدين الطوفي
  en: Najm al-Din al-Tufi
died: 716
prominence: 3
aliases:
  known-as:
    - الطوفي
  full:
    - سليمان بن عبد القوي بن عبد الكريم
  kunya:
    - أبو الربيع
  laqab:
    - نجم الدين
  nisba:
    - الطوفي
    - الصرصري
    - الحنبلي
ids:
  shamela: 1103
  openiti: 0716NajmDinTufi
  wikidata: Q15446588
review:
  status: model-labelled
