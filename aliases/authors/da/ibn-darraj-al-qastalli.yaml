id: ibn-darraj-al-qastalli
name:
  ar: ابن دراج القسطلي
  en: Ibn Darraj al-Qastalli
  translit: Ibn Darrāj al-Qasṭallī
born: 347
died: 421
prominence: 3
fields:
  - poet
regions:
  - andalus
aliases:
  known-as:
    - ابن دراج
  full:
    - أحمد بن محمد بن العاصي
  kunya:
    - أبو عمر
ids:
  openiti: 0421IbnDarrajQastali
  tdv: ibn-derrac
sources:
  - work: kahhala
    at: 2/101
    for:
      - name
    says:
      died: about 420
  - work: kahhala
    at: 2/114
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/73
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0421IbnDarrajQastali
    for:
      - name
      - died
  - work: tdv
    at: ibn-derrac
    for:
      - name
      - died
review:
  status: model-labelled
