- id: al-munsha-fi-al-qiraat-al-thaman
  name:
    ar: المنشأ في القراءات الثمان
    en: al-Munsha fi al-Qira'at al-Thaman
    translit: al-Munshaʼ fī al-qirāʼāt al-thamān
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1861
      for:
        - author
      says:
        name: منشأ القراءات
    - work: hadiyya
      at: 1/813
      for:
        - author
      says:
        name: منشأ القراءات في القراءات الثمان
    - work: kahhala
      at: 8/45
      for:
        - name
        - author
  review:
    status: model-labelled
