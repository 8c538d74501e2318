id: jamil-al-azm
name:
  ar: جميل العظم
  en: Jamil al-Azm
died: 1352
prominence: 1
aliases:
  known-as:
    - ابن العظم
ids:
  shamela: 2317
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
