id: yusuf-al-hamadhani
name:
  ar: يوسف الهمذاني
  en: Yusuf al-Hamadhani
  translit: Yūsuf al-Hamadhānī
born: 441
died: 535
prominence: 2
fields:
  - sufi
regions:
  - khurasan
aliases:
  full:
    - يوسف بن أيوب
  kunya:
    - أبو يعقوب
ids:
  tdv: yusuf-el-hemedani
sources:
  - work: kahhala
    at: 13/279
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/552
    for:
      - name
      - born
      - died
  - work: tdv
    at: yusuf-el-hemedani
    for:
      - name
      - died
review:
  status: model-labelled
