- id: al-shafi-fi-al-qiraat-al-ashr-yusuf-ibn-jami-al-qufsi
  name:
    ar: الشافي في القراءات العشر ليوسف بن جامع القفصي
    en: al-Shafi fi al-Qira'at al-Ashr li-Yusuf ibn Jami al-Qufsi
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 13/284
      for:
        - name
        - author
    - work: hadiyya
      at: 2/556
      for:
        - author
  review:
    status: model-labelled
