- id: al-mihan-abu-al-arab-al-tamimi
  name:
    ar: المحن
    en: al-Mihan
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 6706
      editor: عمر سليمان العقيلي
      publisher: دار العلوم
  ids:
    openiti: 0333AbuCarabTamimi.Mihan
  review:
    status: model-labelled

- id: tabaqat-ulama-ifriqiya
  name:
    ar: طبقات علماء إفريقية
    en: Tabaqat Ulama Ifriqiya
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - طبقات علماء إفريقية وتونس
  editions:
    - shamela: 13079
      publisher: دار الكتاب اللبناني
  ids:
    openiti: 0333AbuCarabTamimi.TabaqatCulama
  review:
    status: model-labelled
