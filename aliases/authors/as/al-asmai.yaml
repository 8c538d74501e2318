id: al-asmai
name:
  ar: الأصمعي
  en: al-Asma'i
  translit: al-Aṣmaʻī
born: about 122
died: 216
prominence: 4
fields:
  - philologist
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
  - work: kahhala
    at: 6/187
    for:
      - name
      - died
    says:
      born: 122
  - work: hadiyya
    at: 1/623
    for:
      - name
    says:
      born: 123
      died: 215
  - work: zirikli
    at: الاصمعي
    for:
      - name
      - died
    says:
      born: 122
  - work: taqrib
    at: "4205"
    for:
      - name
      - died
  - work: tdv
    at: asmai
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
