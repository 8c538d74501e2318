- id: athar-al-iman-fi-tahsin-al-umma
  name:
    ar: أثر الإيمان في تحصين الأمة الإسلامية ضد الأفكار الهدامة
    en: Athar al-Iman fi Tahsin al-Umma
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7265
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2003
      volumes: 2
  review:
    status: model-labelled

- id: al-amthal-al-quraniyya-al-qiyasiyya
  name:
    ar: الأمثال القرآنية القياسية المضروبة للإيمان بالله
    en: al-Amthal al-Qur'aniyya al-Qiyasiyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 7366
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2003
      volumes: 3
  review:
    status: model-labelled
