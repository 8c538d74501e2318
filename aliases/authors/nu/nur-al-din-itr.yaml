id: nur-al-din-itr
name:
  ar: نور الدين عتر
  en: Nur al-Din Itr
  translit: Nūr al-Dīn ʻItr
born: about 1356
died: 1442
prominence: 3
school: hanafi
tradition: sunni
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - نور الدين بن محمد عتر
  nisba:
    - الحلبي
ids:
  shamela: 1637
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
