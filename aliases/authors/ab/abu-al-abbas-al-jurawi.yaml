id: abu-al-abbas-al-jurawi
name:
  ar: أبو العباس الجراوي
  en: Abu al-Abbas al-Jurawi
died: 609
prominence: 2
regions:
  - morocco
aliases:
  full:
    - أحمد بن عبد السلام
  kunya:
    - أبو العباس
  nisba:
    - الجراوي
    - التادلي
ids:
  shamela: 872
  openiti: 0609AbuCabbasJarrawi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
