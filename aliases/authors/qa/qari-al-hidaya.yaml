id: qari-al-hidaya
name:
  ar: قارئ الهداية
  en: Qari al-Hidaya
  translit: Qāriʼ al-Hidāyah
died: 829
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - عمر بن علي بن فارس
  kunya:
    - أبو حفص
  laqab:
    - سراج الدين
  nisba:
    - الكناني
ids:
  tdv: kariulhidaye
sources:
  - work: kahhala
    at: 7/300
    for:
      - name
      - died
  - work: hadiyya
    at: 1/792
    for:
      - name
      - died
  - work: tdv
    at: kariulhidaye
    for:
      - name
      - died
review:
  status: model-labelled
