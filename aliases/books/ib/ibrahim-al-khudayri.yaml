- id: ahkam-al-masajid-fi-al-sharia-al-islamiyya
  name:
    ar: أحكام المساجد في الشريعة الإسلامية
    en: Ahkam al-Masajid fi al-Shari'a al-Islamiyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31248
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
      volumes: 1
  review:
    status: model-labelled
