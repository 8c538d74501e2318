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
  tdv: ibnun-nehhas-ed-dimaski
sources:
  - work: kahhala
    at: 1/142
    for:
      - name
      - died
  - work: hadiyya
    at: 1/119
    for:
      - name
      - died
  - work: tdv
    at: ibnun-nehhas-ed-dimaski
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
