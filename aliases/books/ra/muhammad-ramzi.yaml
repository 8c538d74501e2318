- id: al-qamus-al-jughrafi-li-l-bilad-al-misriyya
  name:
    ar: القاموس الجغرافي للبلاد المصرية
    en: al-Qamus al-Jughrafi li-l-Bilad al-Misriyya
  genres:
    - geography
  prominence: 2
  sources:
    - work: kahhala
      at: 10/283
      for:
        - name
        - author
  review:
    status: model-labelled
