id: imad-al-din-ibn-yunus
name:
  ar: عماد الدين ابن يونس
  en: Imad al-Din Ibn Yunus
  translit: ʻImād al-Dīn Ibn Yūnus
born: 535
died: 608
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - jazira
aliases:
  full:
    - محمد بن يونس بن محمد بن منعة
  kunya:
    - أبو حامد
  nisba:
    - الإربلي
    - الموصلي
sources:
  - work: kahhala
    at: 12/143
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/108
    for:
      - name
      - born
      - died
review:
  status: model-labelled
