- id: tawjihat-islamiyya-muhammad-jamil-zinu
  name:
    ar: توجيهات إسلامية
    en: Tawjihat Islamiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 31350
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1418
      volumes: 1
  review:
    status: model-labelled

- id: majmuat-rasail-al-tawjihat-al-islamiyya
  name:
    ar: مجموعة رسائل التوجيهات الإسلامية لإصلاح الفرد والمجتمع
    en: Majmu'at Rasa'il al-Tawjihat al-Islamiyya
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 17392
  review:
    status: model-labelled
