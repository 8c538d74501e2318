id: abu-shuja-ibn-al-dahhan
name:
  ar: أبو شجاع ابن الدهان
  en: Abu Shuja Ibn al-Dahhan
died: 592
prominence: 1
aliases:
  full:
    - محمد بن علي بن شعيب
  kunya:
    - أبو شجاع
  laqab:
    - فخر الدين
ids:
  shamela: 1699
  openiti: 0592IbnCaliFakhrDinIbnDahhan
sources:
  - work: kahhala
    at: 11/15
    for:
      - name
    says:
      died: 590
  - work: hadiyya
    at: 2/103
    for:
      - name
    says:
      died: 590
  - work: shamela
    for:
      - died
review:
  status: model-labelled
