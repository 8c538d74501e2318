id: al-nashi-al-asghar
name:
  ar: الناشئ الأصغر
  en: al-Nashi al-Asghar
  translit: al-Nāshiʼ al-Aṣghar
born: 271
died: 366
prominence: 2
tradition: twelver
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - علي بن عبد الله بن وصيف
  kunya:
    - أبو الحسن
  nisba:
    - البغدادي
ids:
  tdv: nasi-el-asgar
sources:
  - work: kahhala
    at: 7/142
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/681
    for:
      - name
      - born
      - died
  - work: tdv
    at: nasi-el-asgar
    for:
      - name
      - born
      - died
review:
  status: model-labelled
