id: muhammad-abu-shahba
name:
  ar: محمد أبو شهبة
  en: Muhammad Abu Shuhba
died: 1403
prominence: 2
aliases:
  known-as:
    - أبو شهبة
ids:
  shamela: 1378
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
