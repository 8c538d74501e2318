- id: al-durr-al-nafis-fi-al-jam-bayna-al-tasdis-wa-l-takhmis
  name:
    ar: الدر النفيس في الجمع بين التسديس والتخميس
    en: al-Durr al-Nafis fi al-Jam bayna al-Tasdis wa-l-Takhmis
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/552
      for:
        - name
        - author
    - work: kashf
      at: 1/736
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanwiq-al-nitaqa-fi-ilm-al-wiraqa
  name:
    ar: تنويق النطاقة في علم الوراقة
    en: Tanwiq al-Nitaqa fi Ilm al-Wiraqa
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/552
      for:
        - name
        - author
    - work: kashf
      at: 1/503
      for:
        - name
        - author
  review:
    status: model-labelled

- id: darb-al-targhib-fi-fadl-al-salat-ala-al-habib
  name:
    ar: ضرب الترغيب في فضل الصلاة على الحبيب
    en: Darb al-Targhib fi Fadl al-Salat ala al-Habib
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/552
      for:
        - name
        - author
    - work: kashf
      at: 2/1086
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istibtan-fima-yatasimu-min-al-shaytan
  name:
    ar: الاستبطان فيما يعتصم من الشيطان
    en: al-Istibtan fima Ya'tasimu min al-Shaytan
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/552
      for:
        - name
        - author
    - work: kashf
      at: 1/78
      for:
        - name
        - author
  review:
    status: model-labelled
