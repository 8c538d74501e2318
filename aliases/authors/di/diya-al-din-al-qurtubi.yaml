id: diya-al-din-al-qurtubi
name:
  ar: ضياء الدين القرطبي
  en: Diya al-Din al-Qurtubi
died: 672
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - أحمد بن محمد بن عمر بن يوسف بن عمر
  kunya:
    - أبو العباس
  laqab:
    - ضياء الدين
  nisba:
    - القرطبي
sources:
  - work: kahhala
    at: 2/141
    for:
      - name
      - died
review:
  status: model-labelled
