id: al-asmai
name:
  ar: الأصمعي
  en: al-Asma'i
  translit: al-Aṣmaʻī
born: about 122
died: 216
prominence: 4
regions:
  - iraq
teachers:
  - al-khalil-ibn-ahmad
aliases:
  full:
    - عبد الملك بن قريب بن علي بن أصمع
  kunya:
    - أبو سعيد
  nisba:
    - الأصمعي
    - الباهلي
    - البصري
ids:
  shamela: 817
  openiti: 0216IbnQuraybAsmaci
  wikidata: Q2390573
  tdv: asmai
note: Philologist of Basra and transmitter of early Arabic poetry.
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
