id: abu-zakariyya-al-jannawuni
name:
  ar: أبو زكريا الجناوني
  en: Abu Zakariyya al-Jannawuni
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - maghrib
aliases:
  full:
    - يحيى بن الخير
ids:
  tdv: ebu-zekeriyya-el-cenavuni
sources:
  - work: tdv
    at: ebu-zekeriyya-el-cenavuni
    for:
      - name
review:
  status: model-labelled
