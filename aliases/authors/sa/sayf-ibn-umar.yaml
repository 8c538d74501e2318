id: sayf-ibn-umar
name:
  ar: سيف بن عمر
  en: Sayf ibn Umar
died: about 200 or 180
prominence: 2
aliases:
  full:
    - سيف بن عمر
  nisba:
    - التميمي
    - الضبي
    - الأسيدي
    - الكوفي
ids:
  shamela: 2034
  openiti: 0200SayfIbnCumar
  wikidata: Q6122255
review:
  status: model-labelled
