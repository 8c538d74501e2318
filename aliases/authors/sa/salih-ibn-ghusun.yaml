id: salih-ibn-ghusun
name:
  ar: صالح بن غصون
  en: Salih ibn Ghusun
died: 1419
prominence: 1
ids:
  shamela: 1806
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
