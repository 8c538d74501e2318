id: abu-al-yaman-al-hakam-ibn-nafi
name:
  ar: أبو اليمان الحكم بن نافع
  en: Abu al-Yaman al-Hakam ibn Nafi
died: 222
prominence: 2
regions:
  - syria
aliases:
  full:
    - الحكم بن نافع
  kunya:
    - أبو اليمان
  nisba:
    - البهراني
    - الحمصي
ids:
  shamela: 2219
  openiti: 0222IbnNaficHimsi
  tdv: ebul-yeman
sources:
  - work: taqrib
    at: "1464"
    for:
      - name
      - died
  - work: tdv
    at: ebul-yeman
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
