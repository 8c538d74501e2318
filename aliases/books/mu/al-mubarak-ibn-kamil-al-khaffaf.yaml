- id: salwat-al-ahzan-li-al-mubarak-ibn-kamil-al-khaffaf
  name:
    ar: سلوة الأحزان للمبارك بن كامل الخفاف
    en: Salwat al-Ahzan li-l-Mubarak ibn Kamil al-Khaffaf
    translit: Salwat al-aḥzān lil-Mubārak ibn Kāmil al-Khaffāf
  genres:
    - general
  prominence: 1
  sources:
    - work: kashf
      at: 2/999
      for:
        - name
        - author
    - work: hadiyya
      at: 2/2
      for:
        - name
        - author
    - work: kahhala
      at: 8/173
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-al-shuyukh-al-mubarak-ibn-kamil-al-khaffaf
  name:
    ar: معجم الشيوخ للمبارك بن كامل الخفاف
    en: Mu'jam al-Shuyukh li-l-Mubarak ibn Kamil al-Khaffaf
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/173
      for:
        - name
        - author
    - work: hadiyya
      at: 2/2
      for:
        - name
        - author
    - work: kashf
      at: 2/1735
      for:
        - name
        - author
  review:
    status: model-labelled
