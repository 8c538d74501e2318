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
