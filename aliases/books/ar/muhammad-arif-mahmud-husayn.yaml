- id: al-naqd-al-adabi-wa-maqayisuhu
  name:
    ar: النقد الأدبي ومقاييسه خلال عهد الرسول وعصر الخلافة الراشدة
    en: al-Naqd al-Adabi wa-Maqayisuhu
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 8972
  review:
    status: model-labelled
