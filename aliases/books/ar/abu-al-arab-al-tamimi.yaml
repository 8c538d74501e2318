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
      place: الرياض
      year: 1404/1984
  ids:
    openiti: 0333AbuCarabTamimi.Mihan
  sources:
    - work: hadiyya
      at: 2/37
      for:
        - name
        - author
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
      place: بيروت
  ids:
    openiti: 0333AbuCarabTamimi.TabaqatCulama
  sources:
    - work: hadiyya
      at: 2/37
      for:
        - name
        - author
    - work: zirikli
      at: أبو العرب التميمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ubbad-ifriqiyya
  name:
    ar: عباد إفريقية
    en: Ubbad Ifriqiyya
    translit: ʻUbbād Ifrīqīyah
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 2/1122
      for:
        - name
        - author
    - work: hadiyya
      at: 2/37
      for:
        - name
        - author
    - work: kahhala
      at: 8/243
      for:
        - name
        - author
    - work: tdv
      at: ebul-arab
      for:
        - name
        - author
  review:
    status: model-labelled
