id: muhammad-amin-al-suwaydi
name:
  ar: محمد أمين السويدي
  en: Muhammad Amin al-Suwaydi
  translit: Muḥammad Amīn al-Suwaydī
died: 1246
prominence: 2
school: shafii
fields:
  - genealogist
regions:
  - iraq
aliases:
  full:
    - محمد أمين بن علي بن محمد سعيد
  kunya:
    - أبو الفوز
  nisba:
    - البغدادي
ids:
  tdv: suveydi-muhammed-emin
sources:
  - work: tdv
    at: suveydi-muhammed-emin
    for:
      - name
      - died
  - work: kahhala
    at: 9/76
    for:
      - name
      - died
  - work: hadiyya
    at: 2/364
    for:
      - name
      - died
review:
  status: model-labelled
