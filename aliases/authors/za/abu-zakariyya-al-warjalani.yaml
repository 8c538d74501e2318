id: abu-zakariyya-al-warjalani
name:
  ar: أبو زكريا الورجلاني
  en: Abu Zakariyya al-Warjalani
  translit: Abū Zakarīyā al-Warjalānī
prominence: 2
school: ibadi
tradition: ibadi
fields:
  - historian
regions:
  - maghrib
aliases:
  full:
    - يحيى بن أبي بكر
ids:
  tdv: vercelani-ebu-zekeriyya
sources:
  - work: tdv
    at: vercelani-ebu-zekeriyya
    for:
      - name
review:
  status: model-labelled
