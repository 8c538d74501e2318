id: abu-amr-al-saqati
name:
  ar: أبو عمرو السقطي
  en: Abu Amr al-Saqati
died: 362
prominence: 1
ids:
  shamela: 2619
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
