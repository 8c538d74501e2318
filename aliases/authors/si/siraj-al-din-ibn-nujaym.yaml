id: siraj-al-din-ibn-nujaym
name:
  ar: سراج الدين ابن نجيم
  en: Siraj al-Din Ibn Nujaym
died: 1005
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
