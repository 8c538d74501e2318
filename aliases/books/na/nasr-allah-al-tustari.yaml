- id: anis-al-gharib-wa-jalis-al-adib
  name:
    ar: أنيس الغريب وجليس الأديب
    en: Anis al-Gharib wa-Jalis al-Adib
    translit: Anīs al-gharīb wa-jalīs al-adīb
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: tdv
      at: tusteri-nasrullah-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled
