id: najm-al-din-al-tufi
name:
  ar: نجم الدين الطوفي
  en: Najm al-Din al-Tufi
  translit: Najm al-Dīn al-Ṭūfī
born: about 675
died: 716
prominence: 3
school: hanbali
regions:
  - iraq
  - egypt
teachers:
  - ibn-taymiyya
  - al-mizzi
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
  tdv: tufi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
