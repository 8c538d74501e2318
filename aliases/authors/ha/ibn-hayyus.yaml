id: ibn-hayyus
name:
  ar: ابن حيوس
  en: Ibn Hayyus
  translit: Ibn Ḥayyūs
born: 394
died: 473
prominence: 2
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - محمد بن سلطان بن محمد
  kunya:
    - أبو الفتيان
  nisba:
    - الغنوي
    - الدمشقي
ids:
  openiti: 0473IbnHayyus
  tdv: ibn-hayyus
sources:
  - work: kahhala
    at: 10/44
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/74
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0473IbnHayyus
    for:
      - name
      - died
  - work: tdv
    at: ibn-hayyus
    for:
      - name
      - born
      - died
review:
  status: model-labelled
