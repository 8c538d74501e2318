id: umar-al-malla-al-mawsili
name:
  ar: عمر الملا الموصلي
  en: Umar al-Malla al-Mawsili
died: 570
prominence: 2
fields:
  - sufi
regions:
  - iraq
aliases:
  full:
    - عمر بن محمد بن خضر
  laqab:
    - معين الدين
sources:
  - work: kahhala
    at: 7/309
    for:
      - name
      - died
  - work: hadiyya
    at: 1/784
    for:
      - name
      - died
review:
  status: model-labelled
