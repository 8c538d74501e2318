- id: tahdhib-al-akhlaq-li-yahya-ibn-adi
  name:
    ar: تهذيب الأخلاق ليحيى بن عدي
    en: Tahdhib al-Akhlaq li-Yahya ibn Adi
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Reformation of Morals
  review:
    status: model-labelled
