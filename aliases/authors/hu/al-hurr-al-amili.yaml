id: al-hurr-al-amili
name:
  ar: الحر العاملي
  en: al-Hurr al-Amili
  translit: al-Ḥurr al-ʻĀmilī
born: 1033
died: 1104
prominence: 3
school: jafari
tradition: twelver
regions:
  - syria
  - iran
aliases:
  full:
    - محمد بن الحسن بن علي
  kunya:
    - أبو جعفر
  nisba:
    - العاملي
    - المشغري
  epithet:
    - صاحب الوسائل
ids:
  openiti: 1104IbnHasanHurrCamili
  lc: n85331643
  tdv: hur-el-amili
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
