- id: tanqih-al-maqal
  name:
    ar: تنقيح المقال في علم الرجال
    en: Tanqih al-Maqal
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 6/116
      for:
        - name
        - author
  review:
    status: model-labelled
