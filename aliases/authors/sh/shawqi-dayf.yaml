id: shawqi-dayf
name:
  ar: شوقي ضيف
  en: Shawqi Dayf
  translit: Shawqī Ḍayf
born: 1328
died: 1426
prominence: 3
regions:
  - egypt
teachers:
  - taha-husayn
aliases:
  full:
    - أحمد شوقي عبد السلام ضيف
ids:
  shamela: 1406
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
