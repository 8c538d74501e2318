- id: zawahir-al-hikam
  name:
    ar: زواهر الحكم
    en: Zawahir al-Hikam
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 3/235
      for:
        - name
        - author
  review:
    status: model-labelled
