- id: fath-al-bayan-li-husul-al-nasr-wa-l-fath-wa-l-aman
  name:
    ar: فتح البيان لحصول النصر والفتح والأمان
    en: Fath al-Bayan li-Husul al-Nasr wa-l-Fath wa-l-Aman
  language: ota
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 5/107
      for:
        - name
        - author
    - work: hadiyya
      at: 1/509
      for:
        - name
        - author
  review:
    status: model-labelled
