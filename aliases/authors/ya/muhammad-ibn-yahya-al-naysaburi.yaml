id: muhammad-ibn-yahya-al-naysaburi
name:
  ar: محمد بن يحيى النيسابوري
  en: Muhammad ibn Yahya al-Naysaburi
born: 476
died: 548
prominence: 2
school: shafii
regions:
  - khurasan
teachers:
  - abu-hamid-al-ghazali
aliases:
  known-as:
    - أبو سعد النيسابوري
  full:
    - محمد بن يحيى بن منصور
  kunya:
    - أبو سعد
  laqab:
    - محيي الدين
  nisba:
    - النيسابوري
ids:
  shamela: 2244
  openiti: 0548IbnYahyaAbuSacdNaysaburi
sources:
  - work: kahhala
    at: 12/111
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/91
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
