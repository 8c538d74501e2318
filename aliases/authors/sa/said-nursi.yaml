id: said-nursi
name:
  ar: سعيد النورسي
  en: Bediüzzaman Said Nursi
  translit: Saʻīd al-Nūrsī
born: about 1294
died: 1379
prominence: 4
school: shafii
tradition: sunni
fields:
  - theologian
  - exegete
regions:
  - anatolia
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
    - Said-i Kürdi
ids:
  shamela: 40
  openiti: 1379BadicZamanNursi
  wikidata: Q198770
  tdv: said-nursi
note: Kurdish theologian in Turkey whose writings inspired the Nur movement.
sources:
  - work: tdv
    at: said-nursi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
