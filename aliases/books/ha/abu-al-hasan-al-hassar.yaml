- id: al-bayan-fi-tanqih-al-burhan
  name:
    ar: البيان في تنقيح البرهان
    en: al-Bayan fi Tanqih al-Burhan
    translit: al-Bayān fī tanqīḥ al-Burhān
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/705
      for:
        - name
        - author
    - work: kahhala
      at: 7/228
      for:
        - name
        - author
  review:
    status: model-labelled
