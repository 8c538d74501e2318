- id: al-wishah-al-mufassal
  name:
    ar: الوشاح المفصل
    en: al-Wishah al-Mufassal
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 1/38
      for:
        - author
      says:
        name: مجموع أدب اسمه الوشاح المفصل
  review:
    status: model-labelled
