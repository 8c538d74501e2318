- id: al-siyar-li-al-mazati
  name:
    ar: السير للمزاتي
    en: al-Siyar li-l-Mazati
    translit: al-Siyar lil-Mazātī
  genres:
    - general
  prominence: 2
  sources:
    - work: tdv
      at: mezati
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhaf-al-makhzuna
  name:
    ar: التحف المخزونة
    en: al-Tuhaf al-Makhzuna
    translit: al-Tuḥaf al-makhzūnah
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: mezati
      for:
        - name
        - author
  review:
    status: model-labelled
