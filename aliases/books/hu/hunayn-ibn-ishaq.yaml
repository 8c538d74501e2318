- id: al-ashr-maqalat-fi-al-ayn
  name:
    ar: العشر مقالات في العين
    en: al-Ashr Maqalat fi al-Ayn
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - The Book of the Ten Treatises on the Eye
  review:
    status: model-labelled

- id: al-masail-fi-al-tibb
  name:
    ar: المسائل في الطب
    en: al-Masa'il fi al-Tibb
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - Questions on Medicine for Scholars
  review:
    status: model-labelled

- id: risalat-hunayn-ibn-ishaq-ila-ali-ibn-yahya
  name:
    ar: رسالة حنين بن إسحاق إلى علي بن يحيى
    en: Risalat Hunayn ibn Ishaq ila Ali ibn Yahya
  genres:
    - bibliography
    - medicine
  prominence: 2
  review:
    status: model-labelled
