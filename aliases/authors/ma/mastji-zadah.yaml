id: mastji-zadah
name:
  ar: مستجي زاده
  en: Mastji Zadah
  translit: Mastjī Zādah
died: 1150
prominence: 2
school: hanafi
fields:
  - theologian
regions:
  - anatolia
aliases:
  full:
    - عبد الله بن عمر بن عثمان
  regional:
    - Mestçizâde Abdullah Efendi
ids:
  tdv: mestcizade-abdullah-efendi
sources:
  - work: kahhala
    at: 6/95
    for:
      - name
      - died
  - work: hadiyya
    at: 1/483
    for:
      - name
      - died
  - work: tdv
    at: mestcizade-abdullah-efendi
    for:
      - name
      - died
review:
  status: model-labelled
