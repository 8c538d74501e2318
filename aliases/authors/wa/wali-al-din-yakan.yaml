id: wali-al-din-yakan
name:
  ar: ولي الدين يكن
  en: Wali al-Din Yakan
  translit: Walī al-Dīn Yakan
born: 1290
died: 1339
prominence: 2
fields:
  - poet
  - litterateur
regions:
  - egypt
aliases:
  full:
    - ولي الدين بن حسن سري بن إبراهيم
ids:
  openiti: 1339WaliDinYakin
sources:
  - work: kahhala
    at: 13/166
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1339WaliDinYakin
    for:
      - name
      - died
review:
  status: model-labelled
