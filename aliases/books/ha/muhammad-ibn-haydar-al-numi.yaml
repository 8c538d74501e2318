- id: al-jawahir-al-litaf-fi-ashraf-sabya-wa-l-mikhlaf
  name:
    ar: الجواهر اللطاف في أشراف صبيا والمخلاف
    en: al-Jawahir al-Litaf fi Ashraf Sabya wa-l-Mikhlaf
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 9/276
      for:
        - name
        - author
  review:
    status: model-labelled
