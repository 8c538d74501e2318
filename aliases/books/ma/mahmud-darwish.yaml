- id: dhakira-li-al-nisyan
  name:
    ar: ذاكرة للنسيان
    en: Dhakira li-l-Nisyan
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Memory for Forgetfulness
  review:
    status: model-labelled

- id: limadha-tarakta-al-hisan-wahidan
  name:
    ar: لماذا تركت الحصان وحيدا
    en: Limadha Tarakta al-Hisan Wahidan
  genres:
    - poetry
  prominence: 2
  aliases:
    english-title:
      - Why Did You Leave the Horse Alone?
  review:
    status: model-labelled

- id: jidariyya-mahmud-darwish
  name:
    ar: جدارية
    en: Jidariyya
  genres:
    - poetry
  prominence: 2
  aliases:
    english-title:
      - Mural
  review:
    status: model-labelled
