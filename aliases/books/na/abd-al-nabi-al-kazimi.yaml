- id: tuhfat-al-musafirin-fi-adab-al-safar
  name:
    ar: تحفة المسافرين في آداب السفر
    en: Tuhfat al-Musafirin fi Adab al-Safar
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/200
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fasl-al-khitab-fi-usul-al-fiqh
  name:
    ar: فصل الخطاب في أصول الفقه
    en: Fasl al-Khitab fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/200
      for:
        - name
        - author
  review:
    status: model-labelled
