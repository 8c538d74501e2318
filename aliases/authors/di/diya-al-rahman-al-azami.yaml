id: diya-al-rahman-al-azami
name:
  ar: محمد ضياء الرحمن الأعظمي
  en: Muhammad Diya al-Rahman al-A'zami
died: 1441
prominence: 2
aliases:
  known-as:
    - ضياء الرحمن الأعظمي
  nisba:
    - الأعظمي
ids:
  shamela: 1812
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
