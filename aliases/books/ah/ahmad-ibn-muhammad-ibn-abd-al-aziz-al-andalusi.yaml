- id: manih-al-ghana-wa-muzil-al-ana-min-kitab-al-bina
  name:
    ar: مانح الغناء ومزيل العناء من كتاب البناء
    en: Manih al-Ghana wa-Muzil al-Ana min Kitab al-Bina
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 2/119
      for:
        - name
        - author
    - work: hadiyya
      at: 1/157
      for:
        - name
        - author
  review:
    status: model-labelled
