id: taj-al-din-al-isfarayini
name:
  ar: تاج الدين الإسفراييني
  en: Taj al-Din al-Isfarayini
  translit: Tāj al-Dīn al-Isfarāyīnī
died: 684
prominence: 2
fields:
  - grammarian
aliases:
  full:
    - محمد بن محمد بن أحمد
sources:
  - work: kahhala
    at: 11/180
    for:
      - name
      - died
  - work: hadiyya
    at: 2/134
    for:
      - name
      - died
  - work: fihrist
    at: person_27052121
    for:
      - name
review:
  status: model-labelled
