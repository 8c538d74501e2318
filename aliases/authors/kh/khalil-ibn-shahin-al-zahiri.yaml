id: khalil-ibn-shahin-al-zahiri
name:
  ar: خليل بن شاهين الظاهري
  en: Khalil ibn Shahin al-Zahiri
died: 873
prominence: 2
aliases:
  known-as:
    - ابن شاهين الظاهري
  laqab:
    - غرس الدين
ids:
  shamela: 885
  openiti: 0873IbnShahinZahiri
  viaf: "81968769"
  tdv: halil-b-sahin
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
