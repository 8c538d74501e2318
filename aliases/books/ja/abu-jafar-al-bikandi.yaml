- id: tahqiq-al-risala
  name:
    ar: تحقيق الرسالة بأوضح الدلالة
    en: Tahqiq al-Risala bi-Awdah al-Dalala
    translit: Taḥqīq al-risālah bi-awḍaḥ al-dalālah
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/378
      for:
        - name
        - author
    - work: hadiyya
      at: 2/75
      for:
        - name
        - author
    - work: kahhala
      at: 8/249
      for:
        - name
        - author
  review:
    status: model-labelled
