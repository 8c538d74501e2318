id: salih-al-fullani
name:
  ar: صالح الفلاني
  en: Salih al-Fullani
born: 1166
died: 1218
prominence: 2
school: maliki
aliases:
  known-as:
    - الفلاني
  full:
    - صالح بن محمد بن نوح
  nisba:
    - الفلاني
    - العمري
    - المالكي
ids:
  shamela: 1753
  openiti: 1218SalihFulani
  tdv: fullani
sources:
  - work: kahhala
    at: 5/12
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/424
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: الفلاني
    for:
      - name
      - born
      - died
  - work: tdv
    at: fullani
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
