id: malik-bennabi
name:
  ar: مالك بن نبي
  en: Malik ibn Nabi
died: 1393
prominence: 3
aliases:
  known-as:
    - Malek Bennabi
    - Bennabi
  full:
    - مالك بن عمر بن الخضر بن نبي
  nisba:
    - الجزائري
ids:
  shamela: 1351
review:
  status: model-labelled
