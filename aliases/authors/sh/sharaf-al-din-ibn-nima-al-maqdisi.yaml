id: sharaf-al-din-ibn-nima-al-maqdisi
name:
  ar: شرف الدين ابن نعمة المقدسي
  en: Sharaf al-Din Ibn Ni'ma al-Maqdisi
  translit: Sharaf al-Dīn Ibn Niʻmah al-Maqdisī
died: 694
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - أحمد بن أحمد بن نعمة
  kunya:
    - أبو العباس
  nisba:
    - النابلسي
sources:
  - work: kahhala
    at: 1/156
    for:
      - name
  - work: hadiyya
    at: 1/101
    for:
      - name
      - died
review:
  status: model-labelled
