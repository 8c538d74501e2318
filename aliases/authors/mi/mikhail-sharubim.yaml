id: mikhail-sharubim
name:
  ar: ميخائيل شاروبيم
  en: Mikha'il Sharubim
  translit: Mīkhāʼīl Shārūbīm
born: 1277
died: 1336
prominence: 1
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - ميخائيل بن شاروبيم بن ميخائيل
sources:
  - work: kahhala
    at: 13/60
    for:
      - name
      - born
      - died
review:
  status: model-labelled
