id: ali-haydar
name:
  ar: علي حيدر
  en: Ali Haydar
died: 1353 or 1354
prominence: 2
aliases:
  known-as:
    - علي حيدر أفندي
  regional:
    - Küçük Ali Haydar Efendi
ids:
  shamela: 626
sources:
  - work: shamela
    says:
      died: 1353
review:
  status: model-labelled
