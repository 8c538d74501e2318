- id: al-qawl-al-sadid
  name:
    ar: القول السديد في اختيار الإماء والعبيد
    en: al-Qawl al-Sadid fi Ikhtiyar al-Ima wa-l-Abid
    translit: al-Qawl al-sadīd fī ikhtiyār al-imāʼ wa-al-ʻabīd
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/411
      for:
        - name
        - author
    - work: kahhala
      at: 12/145
      for:
        - name
        - author
    - work: fihrist
      at: work_804
      for:
        - name
        - author
  review:
    status: model-labelled
