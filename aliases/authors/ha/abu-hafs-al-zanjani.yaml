id: abu-hafs-al-zanjani
name:
  ar: أبو حفص الزنجاني
  en: Abu Hafs al-Zanjani
  translit: Abū Ḥafṣ al-Zanjānī
died: 459
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عمر بن علي بن أحمد
sources:
  - work: kahhala
    at: 7/297
    for:
      - name
      - died
  - work: hadiyya
    at: 1/782
    for:
      - name
      - died
review:
  status: model-labelled
