id: jawad-sabat
name:
  ar: جواد ساباط
  en: Jawad Sabat
  translit: Jawād Sābāṭ
died: about 1250
prominence: 1
aliases:
  full:
    - جواد بن إبراهيم بن محمد
  nisba:
    - البصري
sources:
  - work: kahhala
    at: 3/163
    for:
      - name
    says:
      died: 1250
  - work: hadiyya
    at: 1/258
    for:
      - name
      - died
review:
  status: model-labelled
