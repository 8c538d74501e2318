- id: wajibat-al-ummal-wa-huququhum
  name:
    ar: واجبات العمال وحقوقهم في الشريعة الإسلامية مقارنة مع قانون العمل الفلسطيني
    en: Wajibat al-Ummal wa-Huququhum
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 36436
      publisher: جامعة القدس
      year: 1431/2010
  review:
    status: model-labelled
