id: shah-nawaz-khan-al-dihlawi
name:
  ar: شاه نواز خان الدهلوي
  en: Shah Nawaz Khan al-Dihlawi
died: 1222
prominence: 1
fields:
  - historian
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_31481173
    for:
      - name
review:
  status: model-labelled
