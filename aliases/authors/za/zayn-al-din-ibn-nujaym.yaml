id: zayn-al-din-ibn-nujaym
name:
  ar: زين الدين ابن نجيم
  en: Zayn al-Din Ibn Nujaym
  translit: Zayn al-Dīn ibn Nujaym
born: 926
died: 970
prominence: 4
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - ابن نجيم
  full:
    - زين الدين بن إبراهيم بن محمد
  laqab:
    - زين الدين
  nisba:
    - المصري
    - الحنفي
ids:
  shamela: 564
  openiti: 0970IbnIbrahimIbnNujaymMisri
  wikidata: Q25539411
  viaf: "40774089"
  lc: n84077399
  tdv: ibn-nuceym-zeynuddin
note: Hanafi jurist of Cairo, brother of Siraj al-Din, the author of al-Nahr al-Fa'iq.
sources:
  - work: kahhala
    at: 4/192
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/378
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-nuceym-zeynuddin
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
