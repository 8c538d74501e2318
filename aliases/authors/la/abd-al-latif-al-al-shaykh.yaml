id: abd-al-latif-al-al-shaykh
name:
  ar: عبد اللطيف آل الشيخ
  en: Abd al-Latif Al al-Shaykh
born: 1225
died: 1293
prominence: 2
school: hanbali
aliases:
  full:
    - عبد اللطيف بن عبد الرحمن بن حسن
  nisba:
    - آل الشيخ
    - النجدي
    - الحنبلي
ids:
  shamela: 1049
  openiti: 1293CabdLatifAlShaykh
  wikidata: Q6813742
sources:
  - work: kahhala
    at: 6/10
    for:
      - born
      - school
    says:
      died: 1292
  - work: hadiyya
    at: 1/619
    for:
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
