- id: mufakahat-al-khillan-fi-tabaqat-al-ayan
  name:
    ar: مفاكهة الخلان في طبقات الأعيان
    en: Mufakahat al-Khillan fi Tabaqat al-A'yan
    translit: Mufākahat al-khillān fī ṭabaqāt al-aʻyān
  genres:
    - biography
  prominence: 1
  sources:
    - work: idah
      at: 2/522
      for:
        - name
        - author
    - work: kahhala
      at: 1/83
      for:
        - name
        - author
  review:
    status: model-labelled
