id: hasan-ibn-ali-al-fayyumi
name:
  ar: حسن بن علي الفيومي
  en: Hasan ibn Ali al-Fayyumi
died: 870
prominence: 1
ids:
  shamela: 3143
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
