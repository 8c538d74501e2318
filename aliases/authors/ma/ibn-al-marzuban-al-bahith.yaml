id: ibn-al-marzuban-al-bahith
name:
  ar: ابن المرزبان الباحث
  en: Ibn al-Marzuban al-Bahith
died: about 330
prominence: 1
aliases:
  full:
    - محمد بن سهل بن المرزبان
ids:
  shamela: 1762
  openiti: 0330BahithIbnMarzuban
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
