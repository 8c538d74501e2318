id: ali-dadah-al-busnawi
name:
  ar: علي دده البوسنوي
  en: Ali Dadah al-Busnawi
  translit: ʻAlī Dadah al-Būsnawī
died: 1007
prominence: 2
fields:
  - sufi
  - historian
regions:
  - europe
aliases:
  known-as:
    - شيخ التربة
  full:
    - علي بن مصطفى
  laqab:
    - علاء الدين
  nisba:
    - السكتواري
  regional:
    - Bosnevî Ali Dede
ids:
  tdv: ali-dede-bosnevi
sources:
  - work: kahhala
    at: 7/243
    for:
      - name
      - died
  - work: kahhala
    at: 13/407
    for:
      - name
      - died
  - work: hadiyya
    at: 1/750
    for:
      - name
      - died
  - work: tdv
    at: ali-dede-bosnevi
    for:
      - name
      - died
  - work: fihrist
    at: person_107782976
    for:
      - name
review:
  status: model-labelled
