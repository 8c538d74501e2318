id: muhammad-mahdi-al-jawahiri
name:
  ar: محمد مهدي الجواهري
  en: Muhammad Mahdi al-Jawahiri
  translit: Muḥammad Mahdī al-Jawāhirī
died: 1418
prominence: 4
fields:
  - poet
regions:
  - iraq
review:
  status: model-labelled
