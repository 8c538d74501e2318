id: jawad-ali
name:
  ar: جواد علي
  en: Jawad Ali
died: 1408
prominence: 2
ids:
  shamela: 1067
  openiti: 1408JawadCali
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
