- id: athar-al-dawa-al-wahhabiyya
  name:
    ar: أثر الدعوة الوهابية في الإصلاح الديني والعمراني في جزيرة العرب وغيرها
    en: Athar al-Da'wa-l-Wahhabiyya
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 7479
      year: 1354
  sources:
    - work: kahhala
      at: 9/172
      for:
        - name
        - author
  review:
    status: model-labelled
