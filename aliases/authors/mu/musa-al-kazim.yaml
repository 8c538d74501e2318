id: musa-al-kazim
name:
  ar: موسى الكاظم
  en: Musa al-Kazim
  translit: Mūsá al-Kāẓim
born: 128
died: 183
prominence: 4
regions:
  - hijaz
  - iraq
aliases:
  full:
    - موسى بن جعفر بن محمد
  kunya:
    - أبو الحسن
ids:
  tdv: musa-el-kazim
sources:
  - work: taqrib
    at: "6955"
    for:
      - name
      - died
  - work: tdv
    at: musa-el-kazim
    for:
      - name
      - died
review:
  status: model-labelled
