id: imad-al-din-ibn-al-athir
name:
  ar: عماد الدين ابن الأثير
  en: Imad al-Din Ibn al-Athir
  translit: ʻImād al-Dīn Ibn al-Athīr
died: 699
prominence: 2
school: shafii
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - إسماعيل بن أحمد بن سعيد
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 2/259
    for:
      - name
      - died
  - work: hadiyya
    at: 1/213
    for:
      - name
      - died
  - work: fihrist
    at: person_11263623
    for:
      - name
review:
  status: model-labelled
