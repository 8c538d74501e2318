- id: qamus-al-amkina-wa-al-biqa-allati-yaridu-dhikruha
  name:
    ar: قاموس الأمكنة والبقاع التي يرد ذكرها في كتب الفتوح
    en: Qamus al-Amkina wa-l-Biqa Allati Yaridu Dhikruha fi Kutub al-Futuh
    translit: Qāmūs al-amkinah wa-al-biqāʻ allatī yaridu dhikruhā fī kutub al-futūḥ
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 7/48
      for:
        - name
        - author
  review:
    status: model-labelled
