- id: nazm-al-jawhar
  name:
    ar: نظم الجوهر
    en: Nazm al-Jawhar
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - التاريخ المجموع على التحقيق والتصديق
    english-gloss:
      - The Annals of Eutychius
      - The String of Pearls
  sources:
    - work: kahhala
      at: 4/221
      for:
        - name
        - author
  review:
    status: model-labelled
