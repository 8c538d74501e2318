- id: al-karamat-wa-barahin-al-salihin
  name:
    ar: الكرامات وبراهين الصالحين
    en: al-Karamat wa-Barahin al-Salihin
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 8/221
      for:
        - name
        - author
    - work: kashf
      at: 2/1452
      for:
        - name
        - author
  review:
    status: model-labelled
