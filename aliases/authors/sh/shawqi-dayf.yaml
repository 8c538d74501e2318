id: shawqi-dayf
name:
  ar: شوقي ضيف
  en: Shawqi Dayf
  translit: Shawqī Ḍayf
born: 1328
died: 1426
prominence: 3
fields:
  - litterateur
regions:
  - egypt
teachers:
  - taha-husayn
aliases:
  full:
    - أحمد شوقي عبد السلام ضيف
ids:
  shamela: 1406
  tdv: sevki-dayf
sources:
  - work: tdv
    at: sevki-dayf
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
