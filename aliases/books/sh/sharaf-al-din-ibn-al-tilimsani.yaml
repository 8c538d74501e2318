- id: sharh-al-maalim-fi-usul-al-fiqh
  name:
    ar: شرح المعالم في أصول الفقه
    en: Sharh al-Ma'alim fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 145168
      editor: عادل أحمد عبد الموجود وعلي محمد معوض
      publisher: عالم الكتب
      place: بيروت
      year: 1419/1999
      volumes: 2
  relations:
    commentary-on:
      - al-maalim-fi-usul-al-fiqh
  sources:
    - work: kahhala
      at: 6/133
      for:
        - name
        - author
  review:
    status: model-labelled
