id: jawad-ali
name:
  ar: جواد علي
  en: Jawad Ali
born: 1325
died: 1408
prominence: 2
ids:
  shamela: 1067
  openiti: 1408JawadCali
sources:
  - work: takmila
    at: "131"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
