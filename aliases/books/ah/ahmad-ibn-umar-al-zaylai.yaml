- id: thamarat-al-haqiqa-wa-murshid-al-salikin
  name:
    ar: ثمرة الحقيقة ومرشد السالكين إلى أوضح الطريقة
    en: Thamarat al-Haqiqa wa-Murshid al-Salikin ila Awdah al-Tariqa
    translit: Thamarat al-ḥaqīqah wa-murshid al-sālikīn ilá awḍaḥ al-ṭarīqah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kashf
      at: 1/524
      for:
        - author
      says:
        name: ثمرة الحقيقة ومرشد المسالك إلى أوضح الطريقة
    - work: hadiyya
      at: 1/103
      for:
        - name
        - author
    - work: kahhala
      at: 2/31
      for:
        - author
      says:
        name: ثمرة الحقيقة ومرشد المسالك إلى أوضح الطريقة
  review:
    status: model-labelled
