id: al-mutahhar-al-maqdisi
name:
  ar: المطهر بن طاهر المقدسي
  en: al-Mutahhar ibn Tahir al-Maqdisi
died: after 355
prominence: 2
aliases:
  full:
    - المطهر بن طاهر
  nisba:
    - المقدسي
ids:
  shamela: 735
  tdv: makdisi-mutahhar-b-tahir
sources:
  - work: kahhala
    at: 12/294
    for:
      - name
    says:
      died: 355
  - work: zirikli
    at: المقدسي
    for:
      - name
      - died
  - work: tdv
    at: makdisi-mutahhar-b-tahir
    for:
      - name
review:
  status: model-labelled
