id: muhammad-al-tayyib-al-najjar
name:
  ar: محمد الطيب النجار
  en: Muhammad al-Tayyib al-Najjar
died: 1411
prominence: 1
regions:
  - egypt
ids:
  shamela: 1138
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
