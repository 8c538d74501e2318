- id: rawai-al-tawjihat
  name:
    ar: روائع التوجيهات في بدائع التشبيهات
    en: Rawa'i al-Tawjihat fi Bada'i al-Tashbihat
    translit: Rawāʼiʻ al-tawjīhāt fī badāʼiʻ al-tashbīhāt
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/914
      for:
        - name
        - author
    - work: hadiyya
      at: 2/490
      for:
        - name
        - author
    - work: kahhala
      at: 13/93
      for:
        - name
        - author
  review:
    status: model-labelled

- id: thimar-al-uns
  name:
    ar: ثمار الأنس في تشبيهات الفرس
    en: Thimar al-Uns fi Tashbihat al-Furs
    translit: Thimār al-uns fī tashbīhāt al-Furs
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/523
      for:
        - name
        - author
    - work: hadiyya
      at: 2/490
      for:
        - name
        - author
    - work: kahhala
      at: 13/93
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabir-al-qadiri
  name:
    ar: التعبير القادري
    en: al-Ta'bir al-Qadiri
    translit: al-Taʻbīr al-Qādirī
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: fihrist
      at: work_3788
      for:
        - name
        - author
  review:
    status: model-labelled
