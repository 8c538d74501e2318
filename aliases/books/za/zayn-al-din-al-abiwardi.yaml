- id: mujam-al-shuyukh-zayn-al-din-al-abiwardi
  name:
    ar: معجم الشيوخ لزين الدين الأبيوردي
    en: Mu'jam al-Shuyukh li-Zayn al-Din al-Abiwardi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/238
      for:
        - name
        - author
    - work: hadiyya
      at: 2/128
      for:
        - name
        - author
    - work: idah
      at: 2/509
      for:
        - name
        - author
  review:
    status: model-labelled
