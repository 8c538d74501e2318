id: abu-al-qasim-al-manadili
name:
  ar: أبو القاسم المناديلي
  en: Abu al-Qasim al-Manadili
died: 466
prominence: 1
ids:
  shamela: 2575
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
