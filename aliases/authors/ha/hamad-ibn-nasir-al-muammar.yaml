id: hamad-ibn-nasir-al-muammar
name:
  ar: حمد بن ناصر آل معمر
  en: Hamad ibn Nasir Al Mu'ammar
died: 1225
prominence: 2
school: hanbali
regions:
  - najd
aliases:
  full:
    - حمد بن ناصر بن عثمان بن معمر
  nisba:
    - النجدي
    - التميمي
ids:
  shamela: 513
  openiti: 1225IbnNasirNajdi
sources:
  - work: kahhala
    at: 2/192
    for:
      - died
  - work: zirikli
    at: ابن معمر = أحمد بن ناصر
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
