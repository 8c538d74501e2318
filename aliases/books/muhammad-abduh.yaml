- id: risalat-al-tawhid
  name:
    ar: رسالة التوحيد
    en: Risalat al-Tawhid
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - التوحيد لمحمد عبده
    english-title:
      - The Theology of Unity
  editions:
    - shamela: 6392
  review:
    status: model-labelled
