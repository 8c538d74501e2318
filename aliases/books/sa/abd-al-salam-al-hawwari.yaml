- id: tanwir-al-sudur-abd-al-salam-al-hawwari
  name:
    ar: تنوير الصدور لعبد السلام الهواري
    en: Tanwir al-Sudur li-Abd al-Salam al-Hawwari
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/231
      for:
        - name
        - author
  review:
    status: model-labelled
