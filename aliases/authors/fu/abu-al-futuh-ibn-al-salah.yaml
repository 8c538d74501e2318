id: abu-al-futuh-ibn-al-salah
name:
  ar: أبو الفتوح ابن الصلاح
  en: Abu al-Futuh Ibn al-Salah
  translit: Abū al-Futūḥ Ibn al-Ṣalāḥ
died: 548
prominence: 2
fields:
  - mathematician
  - logician
aliases:
  full:
    - أحمد بن محمد بن السري
  laqab:
    - نجم الدين
ids:
  tdv: ibnus-salah-ebul-futuh
sources:
  - work: kahhala
    at: 2/105
    for:
      - name
      - died
  - work: hadiyya
    at: 1/84
    for:
      - name
    says:
      died: 541
  - work: tdv
    at: ibnus-salah-ebul-futuh
    for:
      - name
      - died
  - work: fihrist
    at: person_163503142
    for:
      - name
review:
  status: model-labelled
