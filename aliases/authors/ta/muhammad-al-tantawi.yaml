id: muhammad-al-tantawi
name:
  ar: محمد الطنطاوي
  en: Muhammad al-Tantawi
died: after 1357
prominence: 1
regions:
  - egypt
ids:
  shamela: 1494
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
