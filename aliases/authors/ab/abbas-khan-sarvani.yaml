id: abbas-khan-sarvani
name:
  ar: عباس خان سرواني
  en: Abbas Khan Sarvani
  translit: ʻAbbās Khān Sarvānī
died: after 987
prominence: 2
fields:
  - historian
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_11930225
    for:
      - name
review:
  status: model-labelled
