id: muhammad-azam-al-kashmiri
name:
  ar: محمد أعظم الكشميري
  en: Muhammad A'zam al-Kashmiri
  translit: Muḥammad Aʻẓam al-Kashmīrī
died: 1185
prominence: 2
school: hanafi
fields:
  - historian
  - sufi
regions:
  - south-asia
aliases:
  full:
    - محمد أعظم بن خير الزمان
sources:
  - work: kahhala
    at: 9/64
    for:
      - name
      - died
  - work: hadiyya
    at: 2/339
    for:
      - name
      - died
  - work: fihrist
    at: person_f1931
    for:
      - name
review:
  status: model-labelled
