id: muhammad-ibn-rasul-al-barzanji
name:
  ar: محمد بن رسول البرزنجي
  en: Muhammad ibn Rasul al-Barzanji
born: 1040
died: 1103
prominence: 2
school: shafii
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
  - work: kahhala
    at: 9/308
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 10/165
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 2/302
    for:
      - school
  - work: tdv
    at: berzenci
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
