- id: majma-al-hikam-wa-al-amthal
  name:
    ar: مجمع الحكم والأمثال في الشعر العربي
    en: Majma al-Hikam wa-l-Amthal
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 12930
  review:
    status: model-labelled
