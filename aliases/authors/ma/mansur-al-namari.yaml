id: mansur-al-namari
name:
  ar: منصور النمري
  en: Mansur al-Namari
  translit: Manṣūr al-Namarī
died: about 190
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - منصور بن سلمة بن الزبرقان
  kunya:
    - أبو القاسم
ids:
  tdv: nemeri
sources:
  - work: kahhala
    at: 13/13
    for:
      - name
    says:
      died: alive before 193
  - work: tdv
    at: nemeri
    for:
      - name
review:
  status: model-labelled
