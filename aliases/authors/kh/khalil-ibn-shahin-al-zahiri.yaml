id: khalil-ibn-shahin-al-zahiri
name:
  ar: خليل بن شاهين الظاهري
  en: Khalil ibn Shahin al-Zahiri
born: 813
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
  - work: kahhala
    at: 4/120
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/353
    for:
      - name
    says:
      died: 893
  - work: zirikli
    at: ابن شاهين
    for:
      - name
      - born
      - died
  - work: tdv
    at: halil-b-sahin
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
