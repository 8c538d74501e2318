id: ibn-sudun
name:
  ar: ابن سودون
  en: Ibn Sudun
  translit: Ibn Sūdūn
died: 868
prominence: 2
fields:
  - poet
  - litterateur
regions:
  - egypt
  - syria
aliases:
  full:
    - علي بن سودون
  kunya:
    - أبو الحسن
  nisba:
    - القاهري
sources:
  - work: kahhala
    at: 7/106
    for:
      - name
      - died
  - work: hadiyya
    at: 1/734
    for:
      - name
      - died
review:
  status: model-labelled
