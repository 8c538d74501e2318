- id: radd-al-tuun-al-warida-fi-al-mawsua-al-ibriyya
  name:
    ar: رد الطعون الواردة في الموسوعة العبرية عن الإسلام ورسوله
    en: Radd al-Tu'un al-Warida fi al-Mawsu'a al-Ibriyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 11209
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
