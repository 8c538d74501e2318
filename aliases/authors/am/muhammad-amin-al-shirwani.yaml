id: muhammad-amin-al-shirwani
name:
  ar: محمد أمين الشرواني
  en: Muhammad Amin al-Shirwani
  translit: Muḥammad Amīn al-Shirwānī
died: 1036
prominence: 2
fields:
  - theologian
regions:
  - anatolia
aliases:
  known-as:
    - صدر الدين زاده
  full:
    - محمد أمين بن صدر الدين
ids:
  tdv: sirvani-sadreddinzade
sources:
  - work: kahhala
    at: 3/8
    for:
      - name
      - died
  - work: kahhala
    at: 9/73
    for:
      - name
      - died
  - work: hadiyya
    at: 2/275
    for:
      - name
      - died
  - work: tdv
    at: sirvani-sadreddinzade
    for:
      - name
      - died
  - work: fihrist
    at: person_9740437
    for:
      - name
review:
  status: model-labelled
