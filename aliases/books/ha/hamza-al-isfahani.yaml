- id: al-tanbih-ala-huduth-al-tashif
  name:
    ar: التنبيه على حدوث التصحيف
    en: al-Tanbih ala Huduth al-Tashif
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 18257
  ids:
    openiti: 0360HamzaIsfahani.Tanbih
  sources:
    - work: kahhala
      at: 4/78
      for:
        - name
        - author
  review:
    status: model-labelled
