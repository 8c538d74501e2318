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
  - work: kahhala
    at: 10/58
    for:
      - name
    says:
      died: 300
  - work: hadiyya
    at: 2/27
    says:
      name: ابن المرزبان
  - work: shamela
    for:
      - died
review:
  status: model-labelled
