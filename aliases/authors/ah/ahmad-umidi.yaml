id: ahmad-umidi
name:
  ar: أحمد أميدي
  en: Ahmad Umidi
died: 1106
prominence: 1
fields:
  - preacher
regions:
  - anatolia
aliases:
  full:
    - أحمد بن إسماعيل
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 1/164
    for:
      - name
      - died
  - work: hadiyya
    at: 1/166
    for:
      - name
      - died
review:
  status: model-labelled
