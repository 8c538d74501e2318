id: afif-al-din-ibn-al-baqqal
name:
  ar: عفيف الدين ابن البقال
  en: Afif al-Din Ibn al-Baqqal
died: 668
prominence: 1
school: hanbali
fields:
  - sufi
regions:
  - iraq
aliases:
  full:
    - يوسف بن علي بن أحمد
  kunya:
    - أبو الحجاج
  laqab:
    - عفيف الدين
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 13/317
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/555
    for:
      - name
      - school
    says:
      died: 678
review:
  status: model-labelled
