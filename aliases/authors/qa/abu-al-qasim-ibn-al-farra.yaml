id: abu-al-qasim-ibn-al-farra
name:
  ar: أبو القاسم بن الفراء
  en: Abu al-Qasim ibn al-Farra
born: 527
died: 580
prominence: 1
school: hanbali
aliases:
  full:
    - عبيد الله بن علي بن محمد بن محمد بن الحسين
  kunya:
    - أبو القاسم
  nisba:
    - البغدادي
ids:
  shamela: 2527
  openiti: 0580IbnCaliIbnAbiYacla
sources:
  - work: kahhala
    at: 6/241
    for:
      - name
      - born
    says:
      died: 578
  - work: shamela
    for:
      - died
review:
  status: model-labelled
