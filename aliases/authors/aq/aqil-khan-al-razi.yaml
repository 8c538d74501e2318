id: aqil-khan-al-razi
name:
  ar: عاقل خان الرازي
  en: Aqil Khan al-Razi
  translit: ʻĀqil Khān al-Rāzī
died: 1108
prominence: 2
fields:
  - poet
  - statesman
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_56260243
    for:
      - name
review:
  status: model-labelled
