- id: al-shafi-li-abd-allah-ibn-hamza
  name:
    ar: الشافي لعبد الله بن حمزة
    en: al-Shafi li-Abd Allah ibn Hamza
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/458
      for:
        - author
  review:
    status: model-labelled

- id: al-muhadhdhab-fi-fatawa-al-imam-al-mansur
  name:
    ar: المهذب في فتاوى الإمام المنصور بالله
    en: al-Muhadhdhab fi Fatawa al-Imam al-Mansur
  genres:
    - zaydi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/458
      for:
        - author
  review:
    status: model-labelled

- id: al-risala-al-tawwafa-ila-al-ulama-kaffa
  name:
    ar: الرسالة الطوافة إلى العلماء كافة
    en: al-Risala al-Tawwafa ila al-Ulama Kaffa
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/50
      for:
        - author
      says:
        name: الرسائل الطوافة إلى العلماء كافة
    - work: hadiyya
      at: 1/458
      for:
        - author
    - work: idah
      at: 1/572
      for:
        - author
      says:
        name: الرسائل الطوافة إلى العلماء كافة
  review:
    status: model-labelled
