- id: tahdhib-al-akhlaq-li-yahya-ibn-adi
  name:
    ar: تهذيب الأخلاق
    en: Tahdhib al-Akhlaq
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Reformation of Morals
  sources:
    - work: kahhala
      at: 13/211
      for:
        - name
        - author
  review:
    status: model-labelled
