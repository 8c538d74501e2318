- id: al-jawahir-al-maknuna
  name:
    ar: الجواهر المكنونة في صدف الفرائض المسنونة
    en: al-Jawahir al-Maknuna fi Sadaf al-Fara'id al-Masnuna
    translit: al-Jawāhir al-maknūnah fī ṣadaf al-farāʼiḍ al-masnūnah
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: tdv
      at: resmuki
      for:
        - name
        - author
  review:
    status: model-labelled
