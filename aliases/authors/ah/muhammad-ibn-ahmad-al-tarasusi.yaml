id: muhammad-ibn-ahmad-al-tarasusi
name:
  ar: محمد بن أحمد الطرسوسي
  en: Muhammad ibn Ahmad al-Tarasusi
  translit: Muḥammad ibn Aḥmad al-Ṭarasūsī
died: 1117
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - محمد بن أحمد بن محمد
sources:
  - work: kahhala
    at: 9/8
    for:
      - name
      - died
  - work: hadiyya
    at: 2/309
    for:
      - name
      - died
  - work: fihrist
    at: person_49109274
    for:
      - name
review:
  status: model-labelled
