id: bahjat-abd-al-wahid-salih
name:
  ar: بهجت عبد الواحد صالح
  en: Bahjat Abd al-Wahid Salih
died: 1437
prominence: 1
ids:
  shamela: 3025
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
