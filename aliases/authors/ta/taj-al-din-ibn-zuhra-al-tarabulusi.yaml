id: taj-al-din-ibn-zuhra-al-tarabulusi
name:
  ar: تاج الدين ابن زهرة الطرابلسي
  en: Taj al-Din Ibn Zuhra al-Tarabulusi
died: 895
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عبد الوهاب بن محمد بن يحيى بن أحمد
  kunya:
    - أبو الفضل
  laqab:
    - تاج الدين
  nisba:
    - الطرابلسي
sources:
  - work: kahhala
    at: 6/230
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/640
    for:
      - name
      - died
      - school
review:
  status: model-labelled
