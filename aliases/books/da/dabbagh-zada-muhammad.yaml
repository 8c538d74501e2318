- id: al-tartib-al-jamil-fi-sharh-al-tarkib-al-jalil
  name:
    ar: الترتيب الجميل في شرح التركيب الجليل
    en: al-Tartib al-Jamil fi Sharh al-Tarkib al-Jalil
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 11/313
      for:
        - name
        - author
    - work: hadiyya
      at: 2/307
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rashhat-al-nasih-min-al-hadith-al-sahih
  name:
    ar: رشحة النصيح من الحديث الصحيح
    en: Rashhat al-Nasih min al-Hadith al-Sahih
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 11/313
      for:
        - name
        - author
  review:
    status: model-labelled
