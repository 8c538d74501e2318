id: muhammad-salim-muhaysin
name:
  ar: محمد سالم محيسن
  en: Muhammad Salim Muhaysin
died: 1422
prominence: 2
regions:
  - egypt
aliases:
  full:
    - محمد محمد محمد سالم محيسن
ids:
  shamela: 2456
  openiti: 1422MuhammadSalimMuhaysin
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
