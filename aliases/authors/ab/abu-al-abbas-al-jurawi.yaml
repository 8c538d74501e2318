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
  - work: kahhala
    at: 1/273
    for:
      - name
      - died
  - work: kahhala
    at: 13/361
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
