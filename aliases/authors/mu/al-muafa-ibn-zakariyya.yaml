id: al-muafa-ibn-zakariyya
name:
  ar: المعافى بن زكريا
  en: al-Mu'afa ibn Zakariyya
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
