id: musafir-hajji
name:
  ar: مسافر حاجي
  en: Musafir Hajji
died: 420
prominence: 1
aliases:
  full:
    - مسافر بن محمد بن حاجي
  nisba:
    - الدمشقي
ids:
  shamela: 2263
  openiti: 0420IbnMuhammadDimashqi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
