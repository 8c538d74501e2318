- id: tuhaf-al-uqul
  name:
    ar: تحف العقول
    en: Tuhaf al-Uqul
    translit: Tuḥaf al-ʻuqūl
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    full-title:
      - تحف العقول عن آل الرسول
    english-gloss:
      - The Masterpieces of the Intellects
  sources:
    - work: kahhala
      at: 3/252
      for:
        - name
        - author
  review:
    status: model-labelled
