- id: nukhbat-al-laali
  name:
    ar: نخبة اللآلي لشرح بدء الأمالي
    en: Nukhbat al-La'ali li-Sharh Bad al-Amali
    translit: Nukhbat al-laʼālī li-sharḥ Badʼ al-amālī
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - bad-al-amali
  ids:
    openiti: 1228IbnSulaymanHalabiRihawi.NukhbatLaali
  sources:
    - work: openiti
      at: 1228IbnSulaymanHalabiRihawi.NukhbatLaali
      for:
        - name
        - author
  review:
    status: model-labelled
