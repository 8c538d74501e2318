- id: al-istilhaq-ala-al-istiab
  name:
    ar: الاستلحاق على الاستيعاب
    en: al-Istilhaq ala al-Isti'ab
  genres:
    - biography
  prominence: 1
  relations:
    continuation-of:
      - al-istiab
  sources:
    - work: kahhala
      at: 9/284
      for:
        - name
        - author
    - work: hadiyya
      at: 2/84
      for:
        - name
        - author
    - work: idah
      at: 1/73
      for:
        - name
        - author
  review:
    status: model-labelled

- id: islah-awham-al-mujam-li-ibn-qani
  name:
    ar: إصلاح أوهام المعجم لابن قانع
    en: Islah Awham al-Mu'jam li-Ibn Qani
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/284
      for:
        - name
        - author
    - work: hadiyya
      at: 2/84
      for:
        - name
        - author
  review:
    status: model-labelled
