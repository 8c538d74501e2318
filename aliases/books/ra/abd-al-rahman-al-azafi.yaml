- id: al-ishada-fi-al-mushtahirin-min-al-mutaakhkhirin-bi-l-ijada
  name:
    ar: الإشادة في المشتهرين من المتأخرين بالإجادة
    en: al-Ishada fi al-Mushtahirin min al-Muta'akhkhirin bi-l-Ijada
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/151
      for:
        - name
        - author
  review:
    status: model-labelled
