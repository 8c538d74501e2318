id: amin-al-safarjalani
name:
  ar: أمين السفرجلاني
  en: Amin al-Safarjalani
  translit: Amīn al-Safarjalānī
died: 1335
prominence: 1
school: hanafi
regions:
  - syria
aliases:
  full:
    - أمين بن محمد بن خليل
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 3/13
    for:
      - name
      - died
review:
  status: model-labelled
