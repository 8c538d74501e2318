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
  - work: taqrib
    at: "6157"
    for:
      - name
    says:
      died: after 80
  - work: tdv
    at: muhammed-b-hanefiyye
    for:
      - name
      - died
review:
  status: model-labelled
