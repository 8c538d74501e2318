id: ibn-al-tayyib-al-fasi
name:
  ar: ابن الطيب الفاسي
  en: Ibn al-Tayyib al-Fasi
born: 1110
died: 1170
prominence: 2
aliases:
  full:
    - محمد بن الطيب
  nisba:
    - الشرقي
    - الفاسي
ids:
  shamela: 2901
  openiti: 1170IbnTayyibFasi
  tdv: ibnut-tayyib-es-sarki
sources:
  - work: kahhala
    at: 10/111
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/331
    for:
      - name
      - died
  - work: tdv
    at: ibnut-tayyib-es-sarki
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
