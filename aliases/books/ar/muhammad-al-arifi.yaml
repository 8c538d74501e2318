- id: al-mufid-fi-taqrib-ahkam-al-adhan
  name:
    ar: المفيد في تقريب أحكام الأذان
    en: al-Mufid fi Taqrib Ahkam al-Adhan
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31219
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1421
  review:
    status: model-labelled
