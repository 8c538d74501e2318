id: ibn-khatima
name:
  ar: ابن خاتمة
  en: Ibn Khatima
  translit: Ibn Khātimah
died: about 770
prominence: 2
fields:
  - poet
  - physician
regions:
  - andalus
aliases:
  full:
    - أحمد بن علي بن محمد
  kunya:
    - أبو جعفر
  nisba:
    - الأنصاري
ids:
  tdv: ibn-hatime
sources:
  - work: kahhala
    at: 1/319
    for:
      - name
    says:
      died: after 770
  - work: kahhala
    at: 2/19
    for:
      - name
    says:
      died: 770
  - work: hadiyya
    at: 1/113
    for:
      - name
      - died
  - work: tdv
    at: ibn-hatime
    for:
      - name
review:
  status: model-labelled
