id: ibn-al-sayqal-al-jazari
name:
  ar: ابن الصيقل الجزري
  en: Ibn al-Sayqal al-Jazari
died: 701
prominence: 1
aliases:
  full:
    - معد بن نصر الله بن رجب
  kunya:
    - أبو الندى
  laqab:
    - شمس الدين
ids:
  shamela: 845
  openiti: 0701IbnNasrAllahJazari
sources:
  - work: kahhala
    at: 12/304
    for:
      - died
  - work: hadiyya
    at: 2/465
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
