id: sharaf-al-din-ibn-al-rahbi
name:
  ar: شرف الدين ابن الرحبي
  en: Sharaf al-Din Ibn al-Rahbi
  translit: Sharaf al-Dīn Ibn al-Raḥbī
born: 583
died: 667
prominence: 1
fields:
  - physician
regions:
  - syria
aliases:
  full:
    - علي بن يوسف بن حيدرة
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 7/265
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/711
    for:
      - name
      - born
      - died
review:
  status: model-labelled
