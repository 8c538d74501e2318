- id: fath-al-malik-al-qadir
  name:
    ar: فتح الملك القادر بشرح جواهر الذخائر
    en: Fath al-Malik al-Qadir bi-Sharh Jawahir al-Dhakha'ir
  genres:
    - piety
  prominence: 1
  relations:
    commentary-on:
      - jawahir-al-dhakhair
  sources:
    - work: idah
      at: 2/174
      for:
        - name
        - author
  review:
    status: model-labelled
