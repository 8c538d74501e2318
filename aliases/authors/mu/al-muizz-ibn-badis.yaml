id: al-muizz-ibn-badis
name:
  ar: المعز بن باديس
  en: al-Mu'izz ibn Badis
born: 398
died: 454
prominence: 2
regions:
  - ifriqiya
aliases:
  full:
    - المعز بن باديس بن المنصور
  kunya:
    - أبو تميم
  laqab:
    - شرف الدولة
  nisba:
    - الصنهاجي
ids:
  shamela: 2397
  openiti: 0454IbnBadisSanhaji
  tdv: muiz-b-badis
note: The Zirid ruler of Ifriqiya.
sources:
  - work: kahhala
    at: 12/308
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/465
    for:
      - name
      - born
      - died
  - work: tdv
    at: muiz-b-badis
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
