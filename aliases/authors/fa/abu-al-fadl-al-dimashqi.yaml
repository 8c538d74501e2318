id: abu-al-fadl-al-dimashqi
name:
  ar: أبو الفضل الدمشقي
  en: Abu al-Fadl al-Dimashqi
died: 5th century
prominence: 1
school: maliki
teachers:
  - al-qadi-abd-al-wahhab
aliases:
  full:
    - مسلم بن علي
  kunya:
    - أبو الفضل
  nisba:
    - الدمشقي
ids:
  shamela: 2912
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
