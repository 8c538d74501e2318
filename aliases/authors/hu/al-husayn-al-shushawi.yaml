id: al-husayn-al-shushawi
name:
  ar: الحسين الشوشاوي
  en: al-Husayn al-Shawshawi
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
  - work: hadiyya
    at: 1/316
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
