- id: tanbih-al-ghaflan-fi-man-shurb-al-dukhan
  name:
    ar: تنبيه الغفلان في منع شرب الدخان
    en: Tanbih al-Ghaflan fi Man Shurb al-Dukhan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 10/314
      for:
        - name
        - author
    - work: hadiyya
      at: 2/314
      for:
        - name
        - author
    - work: idah
      at: 1/327
      for:
        - name
        - author
  review:
    status: model-labelled
