id: ibn-al-nahhas-al-dimyati
name:
  ar: ابن النحاس الدمياطي
  en: Ibn al-Nahhas al-Dimyati
died: 814
prominence: 2
aliases:
  full:
    - أحمد بن إبراهيم
  nisba:
    - الدمشقي
    - الدمياطي
ids:
  shamela: 2921
  openiti: 0814IbnNahhas
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
