id: ahmad-ibn-yunus-al-khalifi
name:
  ar: أحمد بن يونس الخليفي
  en: Ahmad ibn Yunus al-Khalifi
  translit: Aḥmad ibn Yūnus al-Khalīfī
born: 1131
died: 1209
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  kunya:
    - أبو العباس
  nisba:
    - الأزهري
sources:
  - work: kahhala
    at: 2/215
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/182
    for:
      - name
      - died
review:
  status: model-labelled
