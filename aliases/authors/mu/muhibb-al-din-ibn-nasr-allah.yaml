id: muhibb-al-din-ibn-nasr-allah
name:
  ar: محب الدين ابن نصر الله
  en: Muhibb al-Din Ibn Nasr Allah
  translit: Muḥibb al-Dīn Ibn Naṣr Allāh
born: 765
died: 844
prominence: 2
school: hanbali
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - أحمد بن نصر الله بن أحمد
  kunya:
    - أبو الفضل
  nisba:
    - التستري
    - البغدادي
ids:
  tdv: ibn-nasrullah
sources:
  - work: kahhala
    at: 2/195
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/126
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-nasrullah
    for:
      - name
      - died
review:
  status: model-labelled
