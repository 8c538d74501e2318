id: al-husayn-al-shushawi
name:
  ar: الحسين الشوشاوي
  en: al-Husayn al-Shushawi
died: 899
prominence: 1
school: maliki
regions:
  - morocco
aliases:
  full:
    - الحسين بن علي بن طلحة
  nisba:
    - الرجراجي
    - الشوشاوي
    - السملالي
ids:
  shamela: 2675
  openiti: 0899Rajraji
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
