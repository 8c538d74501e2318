- id: ithaf-al-khassa-bi-tashih-al-khulasa
  name:
    ar: إتحاف الخاصة بتصحيح الخلاصة
    en: Ithaf al-Khassa bi-Tashih al-Khulasa
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 7/111
      for:
        - name
        - author
  review:
    status: model-labelled
