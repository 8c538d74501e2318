id: khalaf-al-mashali
name:
  ar: خلف المشالي
  en: Khalaf al-Mashali
died: 874
prominence: 1
school: shafii
fields:
  - sufi
  - jurist
regions:
  - egypt
aliases:
  full:
    - خلف بن محمد بن محمد
  kunya:
    - أبو محمد
  laqab:
    - زين الدين
  nisba:
    - المشالي
    - المصري
    - الشاذلي
sources:
  - work: kahhala
    at: 4/107
    for:
      - name
      - school
    says:
      died: 873
  - work: hadiyya
    at: 1/349
    for:
      - name
      - died
      - school
review:
  status: model-labelled
