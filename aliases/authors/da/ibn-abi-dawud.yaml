id: ibn-abi-dawud
name:
  ar: ابن أبي داود
  en: Ibn Abi Dawud
  translit: Ibn Abī Dāwūd
born: 230
died: 316
prominence: 3
tradition: sunni
theology: athari
fields:
  - traditionist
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
  - work: kahhala
    at: 6/60
    for:
      - born
      - died
  - work: hadiyya
    at: 1/444
    for:
      - name
      - died
  - work: zirikli
    at: ابن أبي داود
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-ebu-davud
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
