- id: mushkilat-al-saraf-fi-al-mujtama-al-muslim
  name:
    ar: مشكلة السرف في المجتمع المسلم وعلاجها في ضوء الإسلام
    en: Mushkilat al-Saraf fi al-Mujtama al-Muslim
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31270
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1421
      volumes: 1
  review:
    status: model-labelled
