id: abd-al-karim-ibn-wali-al-din
name:
  ar: عبد الكريم بن ولي الدين
  en: Abd al-Karim ibn Wali al-Din
died: about 1100
prominence: 1
aliases:
  full:
    - عبد الكريم بن ولي الدين بن يوسف بن ولي الدين
sources:
  - work: kahhala
    at: 6/7
    for:
      - name
    says:
      died: 1100
  - work: hadiyya
    at: 1/613
    for:
      - name
      - died
review:
  status: model-labelled
