id: ibn-khamis-al-mawsili
name:
  ar: ابن خميس الموصلي
  en: Ibn Khamis al-Mawsili
  translit: Ibn Khamīs al-Mawṣilī
died: 552
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - jazira
aliases:
  full:
    - الحسين بن نصر بن محمد
  nisba:
    - الجهني
    - الكعبي
sources:
  - work: kahhala
    at: 4/66
    for:
      - name
      - died
  - work: hadiyya
    at: 1/313
    for:
      - name
      - died
review:
  status: model-labelled
