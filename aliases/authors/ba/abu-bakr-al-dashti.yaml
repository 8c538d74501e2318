id: abu-bakr-al-dashti
name:
  ar: أبو بكر الدشتي
  en: Abu Bakr al-Dashti
died: 713
prominence: 1
ids:
  shamela: 3068
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
