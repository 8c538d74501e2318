id: atiyya-saqr
name:
  ar: عطية صقر
  en: Atiyya Saqr
died: 1427
prominence: 2
regions:
  - egypt
ids:
  shamela: 2908
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
