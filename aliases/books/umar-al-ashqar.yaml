- id: al-aqida-fi-allah
  name:
    ar: العقيدة في الله
    en: al-Aqida fi Allah
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - Belief in Allah
  editions:
    - shamela: 9667
  review:
    status: model-labelled

- id: alam-al-jinn-wa-al-shayatin
  name:
    ar: عالم الجن والشياطين
    en: Alam al-Jinn wa al-Shayatin
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - The World of the Jinn and Devils
  editions:
    - shamela: 9874
  review:
    status: model-labelled

- id: alam-al-malaika-al-abrar
  name:
    ar: عالم الملائكة الأبرار
    en: Alam al-Mala'ika al-Abrar
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - The World of the Noble Angels
  editions:
    - shamela: 9967
  review:
    status: model-labelled
