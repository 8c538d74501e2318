id: said-nursi
name:
  ar: سعيد النورسي
  en: Bediüzzaman Said Nursi
died: 1379
prominence: 4
aliases:
  known-as:
    - النورسي
    - بديع الزمان النورسي
  full:
    - سعيد بن ميرزا
  laqab:
    - بديع الزمان
  nisba:
    - النورسي
  regional:
    - Bediüzzaman Said Nursi
    - Bediüzzaman
ids:
  shamela: 40
  openiti: 1379BadicZamanNursi
  wikidata: Q198770
review:
  status: model-labelled
