id: muhammad-abd-al-halim-al-laknawi
name:
  ar: محمد عبد الحليم اللكنوي
  en: Muhammad Abd al-Halim al-Laknawi
died: 1285
prominence: 2
school: hanafi
fields:
  - jurist
  - logician
regions:
  - south-asia
aliases:
  full:
    - محمد عبد الحليم بن محمد أمين الله
  nisba:
    - الأنصاري
    - اللكنوي
ids:
  tdv: leknevi-muhammed-abdulhalim
sources:
  - work: tdv
    at: leknevi-muhammed-abdulhalim
    for:
      - name
      - died
review:
  status: model-labelled
