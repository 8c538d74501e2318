id: ibn-sabin
name:
  ar: ابن سبعين
  en: Ibn Sab'in
  translit: Ibn Sabʻīn
born: 613 or 614
died: 669
prominence: 3
regions:
  - andalus
  - maghrib
  - hijaz
aliases:
  full:
    - عبد الحق بن إبراهيم بن محمد
  kunya:
    - أبو محمد
  laqab:
    - قطب الدين
  nisba:
    - المرسي
    - الغافقي
ids:
  openiti: 0669IbnSabcin
  tdv: ibn-sebin
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
