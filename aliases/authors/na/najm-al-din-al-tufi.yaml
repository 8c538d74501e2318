id: najm-al-din-al-tufi
name:
  ar: نجم الدين الطوفي
  en: Najm al-Din al-Tufi
  translit: Najm al-Dīn al-Ṭūfī
born: about 675
died: 716
prominence: 3
school: hanbali
fields:
  - legal-theorist
  - jurist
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
  - work: kahhala
    at: 4/266
    for:
      - name
      - died
      - school
    says:
      born: 657
  - work: hadiyya
    at: 1/400
    for:
      - died
      - school
    says:
      born: 670
  - work: zirikli
    at: الطوفي
    for:
      - name
      - died
    says:
      born: 657
  - work: tdv
    at: tufi
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
