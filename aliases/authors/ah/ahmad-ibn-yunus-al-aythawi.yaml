id: ahmad-ibn-yunus-al-aythawi
name:
  ar: أحمد بن يونس العيثاوي
  en: Ahmad ibn Yunus al-Aythawi
  translit: Aḥmad ibn Yūnus al-ʻAythāwī
born: 941
died: 1025
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - أحمد بن يونس
  laqab:
    - شهاب الدين
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 2/215
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/154
    for:
      - name
      - died
review:
  status: model-labelled
