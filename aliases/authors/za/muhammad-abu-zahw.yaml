id: muhammad-abu-zahw
name:
  ar: محمد أبو زهو
  en: Muhammad Abu Zahw
died: 1403
prominence: 2
regions:
  - egypt
aliases:
  full:
    - محمد محمد أبو زهو
ids:
  shamela: 1984
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
