id: muhammad-al-tayyib-al-fasi
name:
  ar: محمد الطيب الفاسي
  en: Muhammad al-Tayyib al-Fasi
died: 1113
prominence: 1
regions:
  - morocco
ids:
  shamela: 3078
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
