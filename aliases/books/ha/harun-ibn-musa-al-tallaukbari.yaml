- id: al-jawami-fi-ulum-al-din
  name:
    ar: الجوامع في علوم الدين
    en: al-Jawami fi Ulum al-Din
    translit: al-Jawāmiʻ fī ʻulūm al-dīn
  genres:
    - general
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/503
      for:
        - name
        - author
    - work: kahhala
      at: 13/130
      for:
        - name
        - author
  review:
    status: model-labelled
