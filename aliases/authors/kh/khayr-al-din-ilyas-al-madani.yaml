id: khayr-al-din-ilyas-al-madani
name:
  ar: خير الدين إلياس المدني
  en: Khayr al-Din Ilyas al-Madani
  translit: Khayr al-Dīn Ilyās al-Madanī
died: 1127
prominence: 1
fields:
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - خير الدين بن تاج الدين
sources:
  - work: kahhala
    at: 4/132
    for:
      - name
    says:
      died: about 1130
  - work: hadiyya
    at: 1/358
    for:
      - name
    says:
      died: about 1130
  - work: fihrist
    at: person_90054059
    for:
      - name
review:
  status: model-labelled
