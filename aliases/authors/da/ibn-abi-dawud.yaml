id: ibn-abi-dawud
name:
  ar: ابن أبي داود
  en: Ibn Abi Dawud
  translit: Ibn Abī Dāwūd
born: 230
died: 316
prominence: 3
tradition: sunni
regions:
  - iraq
teachers:
  - abu-dawud
aliases:
  full:
    - عبد الله بن سليمان بن الأشعث
  kunya:
    - أبو بكر
  nisba:
    - السجستاني
    - الأزدي
ids:
  shamela: 206
  openiti: 0316IbnAbiDawudSijistani
  wikidata: Q12177882
  tdv: ibn-ebu-davud
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
