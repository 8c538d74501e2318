id: kamil-al-sharif
name:
  ar: كامل الشريف
  en: Kamil al-Sharif
died: 1429
prominence: 1
ids:
  shamela: 1463
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
