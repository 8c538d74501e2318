id: muhammad-amin-al-khanji
name:
  ar: محمد أمين الخانجي
  en: Muhammad Amin al-Khanji
  translit: Muḥammad Amīn al-Khānjī
born: 1282
died: 1358
prominence: 1
regions:
  - egypt
aliases:
  full:
    - محمد أمين بن عبد العزيز
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 9/74
    for:
      - name
      - born
      - died
review:
  status: model-labelled
