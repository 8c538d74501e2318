id: abd-al-baqi-al-umari
name:
  ar: عبد الباقي العمري
  en: Abd al-Baqi al-Umari
  translit: ʻAbd al-Bāqī al-ʻUmarī
born: 1204
died: 1278
prominence: 2
fields:
  - poet
  - historian
regions:
  - iraq
aliases:
  full:
    - عبد الباقي بن سليمان بن أحمد
  nisba:
    - الفاروقي
    - الموصلي
ids:
  tdv: faruki-abdulbaki
sources:
  - work: kahhala
    at: 5/71
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/497
    for:
      - name
      - died
  - work: tdv
    at: faruki-abdulbaki
    for:
      - name
      - died
review:
  status: model-labelled
