- id: al-durus-al-yawmiyya
  name:
    ar: الدروس اليومية من السنن والأحكام الشرعية
    en: al-Durus al-Yawmiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 98096
      publisher: دار الصميعي
      year: 1431/2010
  review:
    status: model-labelled
