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
review:
  status: model-labelled
