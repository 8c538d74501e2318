id: haysa-baysa
name:
  ar: حيص بيص
  en: Haysa Baysa
  translit: Ḥayṣa Bayṣa
died: 574
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - سعد بن محمد بن سعد
  kunya:
    - أبو الفوارس
  laqab:
    - شهاب الدين
  nisba:
    - التميمي
ids:
  tdv: haysa-beysa
sources:
  - work: kahhala
    at: 4/212
    for:
      - name
      - died
  - work: hadiyya
    at: 1/385
    for:
      - name
      - died
  - work: tdv
    at: haysa-beysa
    for:
      - name
      - died
review:
  status: model-labelled
