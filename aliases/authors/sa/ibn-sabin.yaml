id: ibn-sabin
name:
  ar: ابن سبعين
  en: Ibn Sab'in
  translit: Ibn Sabʻīn
born: 613 or 614
died: 669
prominence: 3
fields:
  - sufi
  - philosopher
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
  viaf: "24840958"
  tdv: ibn-sebin
sources:
  - work: kahhala
    at: 5/90
    for:
      - name
      - died
    says:
      born: 614
  - work: hadiyya
    at: 1/503
    for:
      - name
      - died
    says:
      born: 614
  - work: tdv
    at: ibn-sebin
    for:
      - name
      - died
review:
  status: model-labelled
