id: ibn-matruh
name:
  ar: ابن مطروح
  en: Ibn Matruh
  translit: Ibn Maṭrūḥ
born: 592
died: 649
prominence: 2
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - يحيى بن عيسى بن إبراهيم
  kunya:
    - أبو الحسن
  laqab:
    - جمال الدين
ids:
  tdv: ibn-matruh
sources:
  - work: kahhala
    at: 13/217
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/523
    for:
      - name
      - born
    says:
      died: 654
  - work: tdv
    at: ibn-matruh
    for:
      - name
      - died
  - work: fihrist
    at: person_42230819
    for:
      - name
review:
  status: model-labelled
