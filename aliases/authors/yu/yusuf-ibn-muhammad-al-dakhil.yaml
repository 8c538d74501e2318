id: yusuf-ibn-muhammad-al-dakhil
name:
  ar: يوسف بن محمد الدخيل
  en: Yusuf ibn Muhammad al-Dakhil
died: 1431
prominence: 1
ids:
  shamela: 1647
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
