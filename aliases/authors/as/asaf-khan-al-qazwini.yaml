id: asaf-khan-al-qazwini
name:
  ar: آصف خان القزويني
  en: Asaf Khan al-Qazwini
  translit: Āṣaf Khān al-Qazwīnī
died: 1021
prominence: 1
fields:
  - poet
  - statesman
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_66168613
    for:
      - name
review:
  status: model-labelled
