id: yusuf-ibn-yahya-al-maghami
name:
  ar: يوسف بن يحيى المغامي
  en: Yusuf ibn Yahya al-Maghami
  translit: Yūsuf ibn Yaḥyá al-Maghāmī
died: 288
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - يوسف بن يحيى بن يوسف
  kunya:
    - أبو عمر
  nisba:
    - الأزدي
    - القرطبي
ids:
  tdv: megami
sources:
  - work: kahhala
    at: 13/344
    for:
      - name
      - died
  - work: hadiyya
    at: 2/549
    for:
      - name
      - died
  - work: tdv
    at: megami
    for:
      - name
      - died
review:
  status: model-labelled
