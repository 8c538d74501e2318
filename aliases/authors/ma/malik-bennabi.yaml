id: malik-bennabi
name:
  ar: مالك بن نبي
  en: Malik ibn Nabi
  translit: Mālik ibn Nabī
born: about 1323
died: 1393
prominence: 3
fields:
  - thinker
regions:
  - maghrib
  - europe
  - egypt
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
