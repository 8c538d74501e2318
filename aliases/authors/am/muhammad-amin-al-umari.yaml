id: muhammad-amin-al-umari
name:
  ar: محمد أمين العمري
  en: Muhammad Amin al-Umari
  translit: Muḥammad Amīn al-ʻUmarī
born: 1151
died: 1203
prominence: 2
fields:
  - historian
regions:
  - iraq
aliases:
  full:
    - محمد أمين بن خير الله بن محمود
  nisba:
    - الخطيب
    - الموصلي
sources:
  - work: kahhala
    at: 3/7
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 9/294
    for:
      - name
      - died
  - work: hadiyya
    at: 2/349
    for:
      - name
    says:
      died: 1206
  - work: fihrist
    at: person_90056116
    for:
      - name
review:
  status: model-labelled
