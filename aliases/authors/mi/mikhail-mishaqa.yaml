id: mikhail-mishaqa
name:
  ar: ميخائيل مشاقة
  en: Mikha'il Mishaqa
  translit: Mīkhāʼīl Mishāqah
born: 1214
died: 1305
prominence: 2
tradition: christian
fields:
  - historian
  - physician
regions:
  - syria
aliases:
  full:
    - ميخائيل بن جرجس بن إبراهيم
sources:
  - work: kahhala
    at: 13/57
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/486
    for:
      - name
  - work: fihrist
    at: person_101368077
    for:
      - name
review:
  status: model-labelled
