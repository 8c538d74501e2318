id: ahmad-abd-al-ghafur-attar
name:
  ar: أحمد عبد الغفور عطار
  en: Ahmad Abd al-Ghafur Attar
died: 1411
prominence: 2
regions:
  - hijaz
ids:
  shamela: 1314
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
