id: ala-al-din-al-busrawi
name:
  ar: علاء الدين البصروي
  en: Ala al-Din al-Busrawi
died: 905
prominence: 1
school: shafii
aliases:
  full:
    - علي بن يوسف بن علي بن أحمد
  nisba:
    - البصروي
    - الدمشقي
ids:
  shamela: 1725
  openiti: 0905Basrawi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
