id: muhammad-amin-al-suhrawardi
name:
  ar: محمد أمين السهروردي
  en: Muhammad Amin al-Suhrawardi
  translit: Muḥammad Amīn al-Suhrawardī
born: 1252
died: 1320
prominence: 1
fields:
  - historian
regions:
  - iraq
aliases:
  full:
    - محمد أمين بن عبد الرحمن بن محمد محسن
sources:
  - work: kahhala
    at: 9/74
    for:
      - name
      - born
      - died
review:
  status: model-labelled
