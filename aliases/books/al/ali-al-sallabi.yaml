- id: al-sira-al-nabawiyya-al-sallabi
  name:
    ar: السيرة النبوية عرض وقائع وتحليل أحداث
    en: al-Sira al-Nabawiyya Ard Waqa'i wa-Tahlil Ahdath
    translit: al-Sīrah al-Nabawīyah ʻarḍ waqāʼiʻ wa-taḥlīl aḥdāth
  genres:
    - sira
  prominence: 3
  aliases:
    english-title:
      - The Noble Life of the Prophet
  review:
    status: model-labelled
