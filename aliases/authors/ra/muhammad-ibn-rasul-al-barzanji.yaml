id: muhammad-ibn-rasul-al-barzanji
name:
  ar: محمد بن رسول البرزنجي
  en: Muhammad ibn Rasul al-Barzanji
died: 1103
prominence: 2
aliases:
  known-as:
    - البرزنجي
  full:
    - محمد بن عبد الرسول بن عبد السيد
  nisba:
    - البرزنجي
    - الحسيني
    - المدني
    - الشافعي
ids:
  shamela: 2936
  openiti: 1103IbnCabdRasulBarzanji
  tdv: berzenci
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
