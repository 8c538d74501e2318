id: al-muafa-ibn-zakariyya
name:
  ar: المعافى بن زكريا
  en: al-Mu'afa ibn Zakariyya
born: 303
died: 390
prominence: 2
regions:
  - iraq
aliases:
  full:
    - المعافى بن زكريا بن يحيى
  kunya:
    - أبو الفرج
  nisba:
    - الجريري
    - النهرواني
ids:
  shamela: 802
  openiti: 0390IbnZakariyaNahrawani
  tdv: muafa-en-nehrevani
sources:
  - work: kahhala
    at: 12/302
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/464
    for:
      - name
      - died
    says:
      born: 305
  - work: tdv
    at: muafa-en-nehrevani
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
