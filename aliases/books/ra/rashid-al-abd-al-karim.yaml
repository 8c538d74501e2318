- id: al-durus-al-yawmiyya
  name:
    ar: الدروس اليومية من السنن والأحكام الشرعية
    en: al-Durus al-Yawmiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 98096
  review:
    status: model-labelled
