id: ibn-zuhra-al-halabi
name:
  ar: ابن زهرة الحلبي
  en: Ibn Zuhra al-Halabi
born: 511
died: 585
prominence: 2
school: jafari
tradition: twelver
regions:
  - syria
aliases:
  full:
    - حمزة بن علي بن زهرة
  kunya:
    - أبو المكارم
ids:
  openiti: 0585IbnCaliIbnZuhraHalabi
sources:
  - work: kahhala
    at: 4/79
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/336
    for:
      - name
      - born
      - died
review:
  status: model-labelled
