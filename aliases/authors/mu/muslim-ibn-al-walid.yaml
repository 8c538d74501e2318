id: muslim-ibn-al-walid
name:
  ar: مسلم بن الوليد
  en: Muslim ibn al-Walid
died: 208
prominence: 2
regions:
  - iraq
aliases:
  epithet:
    - صريع الغواني
ids:
  tdv: sariulgavani
sources:
  - work: kahhala
    at: 12/233
    for:
      - name
      - died
  - work: hadiyya
    at: 2/431
    for:
      - name
      - died
  - work: tdv
    at: sariulgavani
    for:
      - died
review:
  status: model-labelled
