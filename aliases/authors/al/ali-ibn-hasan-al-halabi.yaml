id: ali-ibn-hasan-al-halabi
name:
  ar: علي بن حسن الحلبي
  en: Ali ibn Hasan al-Halabi
died: 1442
prominence: 2
regions:
  - syria
teachers:
  - al-albani
aliases:
  known-as:
    - علي الحلبي
ids:
  shamela: 1129
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
