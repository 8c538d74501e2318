id: ibn-zuhra-al-halabi
name:
  ar: ابن زهرة الحلبي
  en: Ibn Zuhra al-Halabi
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
review:
  status: model-labelled
