- id: qut-al-qulub
  name:
    ar: قوت القلوب
    en: Qut al-Qulub
  genres:
    - sufism
  prominence: 4
  aliases:
    full-title:
      - قوت القلوب في معاملة المحبوب ووصف طريق المريد إلى مقام التوحيد
    english-gloss:
      - The Nourishment of Hearts
  editions:
    - shamela: 482
  review:
    status: model-labelled
