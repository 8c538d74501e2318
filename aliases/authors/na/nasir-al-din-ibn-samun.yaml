id: nasir-al-din-ibn-samun
name:
  ar: ناصر الدين ابن سمعون
  en: Nasir al-Din Ibn Sam'un
  translit: Nāṣir al-Dīn Ibn Samʻūn
died: 737
prominence: 1
fields:
  - astronomer
aliases:
  full:
    - محمد بن أحمد بن سمعون
sources:
  - work: kahhala
    at: 8/267
    for:
      - name
      - died
  - work: hadiyya
    at: 2/149
    for:
      - name
      - died
review:
  status: model-labelled
