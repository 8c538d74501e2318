- id: al-iqd-al-wasim
  name:
    ar: العقد الوسيم في أحكام الجار والمجرور والظرف
    en: al-Iqd al-Wasim fi Ahkam al-Jarr wa-l-Majrur wa-l-Zarf
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 5/21
      for:
        - name
        - author
    - work: hadiyya
      at: 1/427
      for:
        - name
        - author
  review:
    status: model-labelled
