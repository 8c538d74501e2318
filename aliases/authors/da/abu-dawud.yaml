id: abu-dawud
name:
  ar: أبو داود السجستاني
  en: Abu Dawud al-Sijistani
  translit: Abū Dāwūd al-Sijistānī
born: 202
died: 275
prominence: 5
tradition: sunni
fields:
  - traditionist
regions:
  - iraq
teachers:
  - ahmad-ibn-hanbal
  - yahya-ibn-main
  - ali-ibn-al-madini
  - ishaq-ibn-rahawayh
aliases:
  known-as:
    - أبو داود
  full:
    - سليمان بن الأشعث بن إسحاق بن بشير
  kunya:
    - أبو داود
  nisba:
    - السجستاني
    - الأزدي
ids:
  shamela: 216
  openiti: 0275AbuDawudSijistani
  wikidata: Q336558
  viaf: "72703743"
  tdv: ebu-davud-es-sicistani
note: Traditionist who settled in Basra; his Sunan is one of the Six Books.
sources:
  - work: kahhala
    at: 4/255
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/395
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "2533"
    for:
      - name
      - died
  - work: tdv
    at: ebu-davud-es-sicistani
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
