id: baha-al-din-ibn-al-saati
name:
  ar: بهاء الدين ابن الساعاتي
  en: Baha al-Din Ibn al-Sa'ati
  translit: Bahāʼ al-Dīn Ibn al-Sāʻātī
born: 553
died: 604
prominence: 2
fields:
  - poet
regions:
  - syria
  - egypt
aliases:
  known-as:
    - ابن الساعاتي
  full:
    - علي بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - الدمشقي
ids:
  tdv: ibnus-saati-bahaeddin
sources:
  - work: kahhala
    at: 7/92
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/704
    for:
      - name
      - died
  - work: tdv
    at: ibnus-saati-bahaeddin
    for:
      - name
      - born
      - died
review:
  status: model-labelled
