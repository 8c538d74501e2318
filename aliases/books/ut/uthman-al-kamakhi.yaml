- id: al-muhayya-fi-kashf-asrar-al-muwatta
  name:
    ar: المهيأ في كشف أسرار الموطأ
    en: al-Muhayya fi Kashf Asrar al-Muwatta
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 127713
      editor: أحمد علي
      publisher: دار الحديث
      place: القاهرة
      year: 1425/2005
      volumes: 4
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 1171CuthmanKamakhi.Muhayya
  sources:
    - work: idah
      at: 2/610
      for:
        - name
        - author
    - work: kahhala
      at: 6/272
      for:
        - name
        - author
  review:
    status: model-labelled
