- id: asrar-al-takrar-fi-al-quran
  name:
    ar: البرهان في توجيه متشابه القرآن
    en: al-Burhan fi Tawjih Mutashabih al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    popular-name:
      - أسرار التكرار في القرآن
  editions:
    - shamela: 3580
      editor: عبد القادر أحمد عطا
      publisher: دار الفضيلة
  sources:
    - work: hadiyya
      at: 2/402
      for:
        - name
        - author
    - work: kahhala
      at: 12/161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharaib-al-tafsir-wa-ajaib-al-tawil
  name:
    ar: غرائب التفسير وعجائب التأويل
    en: Ghara'ib al-Tafsir wa-Aja'ib al-Ta'wil
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - غرائب التفسير
  editions:
    - shamela: 12820
      publisher: دار القبلة للثقافة الإسلامية
      place: جدة
      volumes: 2
  sources:
    - work: kashf
      at: 2/1197
      for:
        - author
  review:
    status: model-labelled

- id: lubab-al-tafasir
  name:
    ar: لباب التفاسير
    en: Lubab al-Tafasir
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 36
  sources:
    - work: kashf
      at: 2/1541
      for:
        - name
        - author
    - work: hadiyya
      at: 2/402
      for:
        - name
        - author
    - work: zirikli
      at: الكرماني
      for:
        - name
        - author
  review:
    status: model-labelled
