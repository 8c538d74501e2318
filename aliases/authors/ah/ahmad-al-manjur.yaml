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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
