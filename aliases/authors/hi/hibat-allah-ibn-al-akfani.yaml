id: hibat-allah-ibn-al-akfani
name:
  ar: هبة الله ابن الأكفاني
  en: Hibat Allah Ibn al-Akfani
born: 444
died: 524
prominence: 1
regions:
  - syria
teachers:
  - abd-al-aziz-al-kattani
aliases:
  full:
    - هبة الله بن أحمد بن محمد بن هبة الله
  kunya:
    - أبو محمد
  nisba:
    - الأنصاري
    - الدمشقي
ids:
  shamela: 1658
  openiti: 0524IbnAkfani
sources:
  - work: kahhala
    at: 13/134
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
