id: husayn-ali-muhammad
name:
  ar: حسين علي محمد
  en: Husayn Ali Muhammad
died: 1431
prominence: 1
ids:
  shamela: 1540
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
