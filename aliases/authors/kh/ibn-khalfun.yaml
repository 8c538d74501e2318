id: ibn-khalfun
name:
  ar: ابن خلفون
  en: Ibn Khalfun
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
