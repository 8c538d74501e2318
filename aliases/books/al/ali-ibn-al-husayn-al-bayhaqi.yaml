- id: tarwih-al-arwah-li-tashih-al-ashbah
  name:
    ar: ترويح الأرواح لتصحيح الأشباح
    en: Tarwih al-Arwah li-Tashih al-Ashbah
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 7/75
      for:
        - name
        - author
    - work: hadiyya
      at: 1/741
      for:
        - name
        - author
  review:
    status: model-labelled
