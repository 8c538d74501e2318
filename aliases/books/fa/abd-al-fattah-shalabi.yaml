- id: rasm-al-mushaf-al-uthmani-wa-awham-al-mustashriqin
  name:
    ar: رسم المصحف العثماني وأوهام المستشرقين في قراءات القرآن الكريم
    en: Rasm al-Mushaf al-Uthmani wa-Awham al-Mustashriqin
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 10014
      publisher: مكتبة وهبة
  review:
    status: model-labelled
