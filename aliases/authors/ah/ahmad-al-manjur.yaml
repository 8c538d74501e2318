id: ahmad-al-manjur
name:
  ar: أحمد المنجور
  en: Ahmad al-Manjur
died: 995
prominence: 2
school: maliki
regions:
  - morocco
aliases:
  full:
    - أحمد بن علي بن عبد الرحمن
  kunya:
    - أبو العباس
  nisba:
    - الفاسي
ids:
  shamela: 2846
  openiti: 0995AhmadManjur
  tdv: mencur
sources:
  - work: kahhala
    at: 2/10
    for:
      - name
      - died
  - work: tdv
    at: mencur
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
