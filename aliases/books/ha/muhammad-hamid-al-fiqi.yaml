- id: athar-al-dawa-al-wahhabiyya
  name:
    ar: أثر الدعوة الوهابية في الإصلاح الديني والعمراني في جزيرة العرب وغيرها
    en: Athar al-Da'wa al-Wahhabiyya
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 7479
  review:
    status: model-labelled
