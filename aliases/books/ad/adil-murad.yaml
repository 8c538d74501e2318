- id: al-tadkhin-wa-kayfa-nahmi-al-jil-al-jadid-minhu
  name:
    ar: التدخين وكيف نحمي الجيل الجديد منه
    en: al-Tadkhin wa-Kayfa Nahmi al-Jil al-Jadid minhu
  genres:
    - medicine
  prominence: 1
  editions:
    - shamela: 13669
  review:
    status: model-labelled
