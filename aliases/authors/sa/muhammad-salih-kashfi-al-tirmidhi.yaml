id: muhammad-salih-kashfi-al-tirmidhi
name:
  ar: محمد صالح كشفي الترمذي
  en: Muhammad Salih Kashfi al-Tirmidhi
  translit: Muḥammad Ṣāliḥ Kashfī al-Tirmidhī
died: 1060 or 1061
prominence: 2
fields:
  - poet
regions:
  - south-asia
aliases:
  full:
    - محمد صالح بن عبد الله
sources:
  - work: hadiyya
    at: 2/285
    for:
      - name
    says:
      died: 1060
  - work: fihrist
    at: person_170731045
    for:
      - name
review:
  status: model-labelled
