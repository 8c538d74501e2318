id: abu-ali-al-lihyani
name:
  ar: أبو علي اللحياني
  en: Abu Ali al-Lihyani
died: 4th century
prominence: 1
ids:
  shamela: 2205
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
