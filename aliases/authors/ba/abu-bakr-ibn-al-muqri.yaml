id: abu-bakr-ibn-al-muqri
name:
  ar: أبو بكر ابن المقرئ
  en: Abu Bakr Ibn al-Muqri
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
