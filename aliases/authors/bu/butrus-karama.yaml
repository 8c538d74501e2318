id: butrus-karama
name:
  ar: بطرس كرامة
  en: Butrus Karama
born: 1188
died: 1267
prominence: 2
tradition: christian
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - بطرس بن إبراهيم
sources:
  - work: kahhala
    at: 3/47
    for:
      - name
      - born
      - died
review:
  status: model-labelled
