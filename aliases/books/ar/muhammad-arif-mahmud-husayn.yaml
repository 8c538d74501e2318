- id: al-naqd-al-adabi-wa-maqayisuhu
  name:
    ar: النقد الأدبي ومقاييسه خلال عهد الرسول وعصر الخلافة الراشدة
    en: al-Naqd al-Adabi wa-Maqayisuhu
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 8972
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1403
      volumes: 1
  review:
    status: model-labelled
