- id: mawahib-i-ilahi
  name:
    ar: مواهب إلهي
    en: Mawahib-i Ilahi
    translit: Mawāhib-i ilāhī
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: muinuddin-i-yezdi
      for:
        - name
        - author
    - work: fihrist
      at: work_185
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
