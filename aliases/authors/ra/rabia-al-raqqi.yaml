id: rabia-al-raqqi
name:
  ar: ربيعة الرقي
  en: Rabi'a al-Raqqi
  translit: Rabīʻah al-Raqqī
died: 198
prominence: 1
fields:
  - poet
aliases:
  full:
    - ربيعة بن ثابت
ids:
  openiti: 0198RabicaRaqqi
sources:
  - work: openiti
    at: 0198RabicaRaqqi
    for:
      - name
      - died
review:
  status: model-labelled
