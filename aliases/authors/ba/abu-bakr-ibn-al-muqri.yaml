id: abu-bakr-ibn-al-muqri
name:
  ar: أبو بكر ابن المقرئ
  en: Abu Bakr Ibn al-Muqri
born: 285
died: 381
prominence: 2
regions:
  - iran
teachers:
  - abu-yala-al-mawsili
aliases:
  known-as:
    - ابن المقرئ الأصبهاني
  full:
    - محمد بن إبراهيم بن علي بن عاصم بن زاذان
  kunya:
    - أبو بكر
  nisba:
    - الأصبهاني
ids:
  shamela: 301
  openiti: 0381IbnMuqriIsbahani
  tdv: ibnul-mukri-el-isfahani
sources:
  - work: kahhala
    at: 8/210
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن المقري
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-mukri-el-isfahani
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
