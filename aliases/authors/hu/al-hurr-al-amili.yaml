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
fields:
  - traditionist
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
  - work: kahhala
    at: 9/204
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/304
    for:
      - name
      - born
      - died
  - work: tdv
    at: hur-el-amili
    for:
      - name
      - died
review:
  status: model-labelled
