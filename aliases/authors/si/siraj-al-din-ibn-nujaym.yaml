id: siraj-al-din-ibn-nujaym
name:
  ar: سراج الدين ابن نجيم
  en: Siraj al-Din Ibn Nujaym
died: 1005
prominence: 2
school: hanafi
aliases:
  known-as:
    - عمر بن نجيم
  full:
    - عمر بن إبراهيم بن محمد
  laqab:
    - سراج الدين
  nisba:
    - المصري
    - الحنفي
ids:
  shamela: 2658
  openiti: 1005SirajDinIbnNujaym
  tdv: ibn-nuceym-siraceddin
sources:
  - work: kahhala
    at: 7/271
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/796
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-nuceym-siraceddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
