id: ibn-faraj-al-jayyani
name:
  ar: ابن فرج الجياني
  en: Ibn Faraj al-Jayyani
  translit: Ibn Faraj al-Jayyānī
died: about 366
prominence: 2
fields:
  - poet
  - historian
regions:
  - andalus
aliases:
  full:
    - أحمد بن محمد بن فرج
  kunya:
    - أبو عمر
ids:
  tdv: ibn-ferec-el-ceyyani
sources:
  - work: kahhala
    at: 2/143
    for:
      - name
    says:
      died: alive before 366
  - work: hadiyya
    at: 1/64
    for:
      - name
    says:
      died: about 360
  - work: tdv
    at: ibn-ferec-el-ceyyani
    for:
      - name
review:
  status: model-labelled
