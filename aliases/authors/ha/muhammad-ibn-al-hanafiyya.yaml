id: muhammad-ibn-al-hanafiyya
name:
  ar: محمد بن الحنفية
  en: Muhammad ibn al-Hanafiyya
  translit: Muḥammad ibn al-Ḥanafīyah
died: 81
prominence: 3
regions:
  - hijaz
aliases:
  known-as:
    - ابن الحنفية
  full:
    - محمد بن علي بن أبي طالب
  kunya:
    - أبو القاسم
ids:
  tdv: muhammed-b-hanefiyye
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
