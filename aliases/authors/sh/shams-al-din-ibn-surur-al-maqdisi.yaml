id: shams-al-din-ibn-surur-al-maqdisi
name:
  ar: شمس الدين ابن سرور المقدسي
  en: Shams al-Din Ibn Surur al-Maqdisi
born: 603
died: 676
prominence: 1
school: hanbali
regions:
  - egypt
aliases:
  known-as:
    - ابن أبي السرور المقدسي
  full:
    - محمد بن إبراهيم بن عبد الواحد بن علي
  laqab:
    - شمس الدين
  nisba:
    - المقدسي
ids:
  shamela: 1901
  openiti: 0676IbnIbrahimShamsDinMaqdisi
sources:
  - work: kahhala
    at: 8/208
    for:
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
