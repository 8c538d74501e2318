id: muhyi-al-din-darwish
name:
  ar: محيي الدين درويش
  en: Muhyi al-Din Darwish
died: 1403
prominence: 2
aliases:
  full:
    - محيي الدين بن أحمد مصطفى درويش
ids:
  shamela: 1124
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
