id: abd-al-khaliq-ibn-asad
name:
  ar: عبد الخالق بن أسد
  en: Abd al-Khaliq ibn Asad
died: 564
prominence: 1
school: hanafi
regions:
  - syria
aliases:
  full:
    - عبد الخالق بن أسد بن ثابت
  kunya:
    - أبو محمد
  nisba:
    - الدمشقي
    - الأطرابلسي
ids:
  shamela: 2623
  openiti: 0564CabdKhaliqIbnAsadHanafi
sources:
  - work: kahhala
    at: 5/109
    for:
      - name
      - school
    says:
      died: 583
  - work: hadiyya
    at: 1/509
    for:
      - name
    says:
      died: 583
  - work: shamela
    for:
      - died
review:
  status: model-labelled
