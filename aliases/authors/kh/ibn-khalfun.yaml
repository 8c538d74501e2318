id: ibn-khalfun
name:
  ar: ابن خلفون
  en: Ibn Khalfun
born: 555
died: 636
prominence: 2
regions:
  - andalus
aliases:
  full:
    - محمد بن إسماعيل بن محمد بن عبد الرحمن بن خلفون
  kunya:
    - أبو بكر
    - أبو عبد الله
  nisba:
    - الأزدي
    - الأندلسي
ids:
  shamela: 2805
  openiti: 0636IbnKhalfunAzdi
  tdv: ibn-halfun
sources:
  - work: kahhala
    at: 9/61
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/114
    for:
      - name
      - died
  - work: tdv
    at: ibn-halfun
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
