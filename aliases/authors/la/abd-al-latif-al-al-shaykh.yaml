id: abd-al-latif-al-al-shaykh
name:
  ar: عبد اللطيف آل الشيخ
  en: Abd al-Latif Al al-Shaykh
died: 1293
prominence: 2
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
