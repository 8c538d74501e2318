id: tik-chand-bahar
name:
  ar: تيك چند بهار
  en: Tik Chand Bahar
  translit: Tīk Chand Bahār
died: 1180
prominence: 2
fields:
  - philologist
regions:
  - south-asia
ids:
  tdv: tik-cend
sources:
  - work: tdv
    at: tik-cend
    for:
      - name
      - died
  - work: fihrist
    at: person_58752912
    for:
      - name
review:
  status: model-labelled
