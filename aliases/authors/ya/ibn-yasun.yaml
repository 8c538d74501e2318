id: ibn-yasun
name:
  ar: ابن يسعون
  en: Ibn Yas'un
died: after 542
prominence: 1
regions:
  - andalus
aliases:
  full:
    - يوسف بن يبقى
  kunya:
    - أبو الحجاج
  nisba:
    - التجيبي
ids:
  shamela: 66
sources:
  - work: kahhala
    at: 13/342
    for:
      - name
    says:
      died: 540
  - work: shamela
    for:
      - died
review:
  status: model-labelled
