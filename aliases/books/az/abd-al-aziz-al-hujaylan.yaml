- id: khutbat-al-jumua-wa-ahkamuha-al-fiqhiyya
  name:
    ar: خطبة الجمعة وأحكامها الفقهية
    en: Khutbat al-Jumu'a wa-Ahkamuha al-Fiqhiyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31259
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1423/2002
      volumes: 1
  review:
    status: model-labelled
