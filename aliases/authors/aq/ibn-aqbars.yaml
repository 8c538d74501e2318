id: ibn-aqbars
name:
  ar: ابن أقبرس
  en: Ibn Aqbars
  translit: Ibn Aqbars
died: 862
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  full:
    - علي بن محمد بن أقبرس
  laqab:
    - علاء الدين
  nisba:
    - القاهري
sources:
  - work: kahhala
    at: 7/184
    for:
      - name
      - died
  - work: hadiyya
    at: 1/734
    for:
      - name
      - died
  - work: fihrist
    at: person_f431
    for:
      - name
review:
  status: model-labelled
