- id: qimatrat-tawamir
  name:
    ar: قمطرة طوامير
    en: Qimatrat Tawamir
    translit: Qimaṭrat ṭawāmīr
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 4/160
      for:
        - name
        - author
  review:
    status: model-labelled
