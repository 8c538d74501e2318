- id: jam-al-laali-fi-al-shabak-fi-hukm-al-hait-al-mushtarak
  name:
    ar: جمع اللآلي في الشبك في حكم الحائط المشترك
    en: Jam al-La'ali fi al-Shabak fi Hukm al-Ha'it al-Mushtarak
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/274
      for:
        - name
        - author
  review:
    status: model-labelled
