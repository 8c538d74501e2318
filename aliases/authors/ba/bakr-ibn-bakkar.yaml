id: bakr-ibn-bakkar
name:
  ar: بكر بن بكار
  en: Bakr ibn Bakkar
died: after 207
prominence: 1
aliases:
  kunya:
    - أبو عمرو
  nisba:
    - القيسي
    - البصري
ids:
  shamela: 1196
  openiti: 0207IbnBakkarQaysi
sources:
  - work: kahhala
    at: 3/60
    for:
      - name
    says:
      died: alive in 207
  - work: shamela
    says:
      died: 207
review:
  status: model-labelled
