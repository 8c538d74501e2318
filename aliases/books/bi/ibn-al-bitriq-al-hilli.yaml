- id: ittifaq-sihah-al-athar
  name:
    ar: اتفاق صحاح الأثر في إمامة الأئمة الاثني عشر
    en: Ittifaq Sihah al-Athar fi Imamat al-A'imma al-Ithnay Ashar
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/190
      for:
        - name
        - author
    - work: hadiyya
      at: 2/522
      for:
        - name
        - author
    - work: idah
      at: 1/21
      for:
        - name
        - author
  review:
    status: model-labelled
