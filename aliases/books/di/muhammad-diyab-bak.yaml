- id: qalaid-al-dhahab-fi-fasih-lughat-al-arab
  name:
    ar: قلائد الذهب في فصيح لغة العرب
    en: Qala'id al-Dhahab fi Fasih Lughat al-Arab
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 9/302
      for:
        - name
        - author
  review:
    status: model-labelled
