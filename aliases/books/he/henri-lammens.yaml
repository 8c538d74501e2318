- id: al-mudhakkirat-al-jughrafiyya
  name:
    ar: المذكرات الجغرافية في الأقطار السورية
    en: al-Mudhakkirat al-Jughrafiyya fi al-Aqtar al-Suriyya
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 13/155
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasrih-al-absar-fima-yahtawi-lubnan-min-al-athar
  name:
    ar: تسريح الأبصار فيما يحتوي لبنان من الآثار
    en: Tasrih al-Absar fima Yahtawi Lubnan min al-Athar
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/155
      for:
        - name
        - author
  review:
    status: model-labelled
