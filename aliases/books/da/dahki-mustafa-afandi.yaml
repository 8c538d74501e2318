- id: matlub-al-fuqaha-wa-marghub-al-nubaha
  name:
    ar: مطلوب الفقهاء ومرغوب النبهاء
    en: Matlub al-Fuqaha wa-Marghub al-Nubaha
    translit: Maṭlūb al-fuqahāʼ wa-marghūb al-nubahāʼ
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1721
      for:
        - name
        - author
    - work: hadiyya
      at: 2/441
      for:
        - name
        - author
    - work: kahhala
      at: 12/288
      for:
        - name
        - author
  review:
    status: model-labelled
