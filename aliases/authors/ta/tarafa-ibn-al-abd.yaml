id: tarafa-ibn-al-abd
name:
  ar: طرفة بن العبد
  en: Tarafa ibn al-Abd
  translit: Ṭarafah ibn al-ʻAbd
died: about 60 BH
prominence: 4
fields:
  - poet
regions:
  - eastern-arabia
aliases:
  known-as:
    - طرفة
  full:
    - طرفة بن العبد بن سفيان
  nisba:
    - البكري
ids:
  shamela: 2299
  viaf: "20479780"
  tdv: tarafe-b-abd
note: Pre-Islamic poet of the tribe of Bakr, author of one of the Mu'allaqat.
sources:
  - work: kahhala
    at: 5/40
    for:
      - name
  - work: hadiyya
    at: 1/802
    for:
      - name
  - work: tdv
    at: tarafe-b-abd
    for:
      - name
review:
  status: model-labelled
