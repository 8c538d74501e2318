- id: ruh-kalimat-al-tafrid-fi-sharh-kalimat-al-tawhid
  name:
    ar: روح كلمة التفريد في شرح كلمة التوحيد
    en: Ruh Kalimat al-Tafrid fi Sharh Kalimat al-Tawhid
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/259
      for:
        - name
        - author
  review:
    status: model-labelled
