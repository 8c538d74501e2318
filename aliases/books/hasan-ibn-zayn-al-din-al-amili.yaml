- id: maalim-al-din-al-amili
  name:
    ar: معالم الدين وملاذ المجتهدين
    en: Ma'alim al-Din wa Maladh al-Mujtahidin
  genres:
    - usul-al-fiqh
    - jafari-fiqh
  prominence: 3
  aliases:
    popular-name:
      - معالم الأصول
  review:
    status: model-labelled
