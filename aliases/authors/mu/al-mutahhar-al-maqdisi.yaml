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
review:
  status: model-labelled
