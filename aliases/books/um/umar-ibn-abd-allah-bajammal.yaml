- id: tuhfat-al-zahid-wa-ghunyat-al-abid
  name:
    ar: تحفة الزاهد وغنية العابد
    en: Tuhfat al-Zahid wa-Ghunyat al-Abid
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 7/293
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nawazi-al-qulub-ila-liqa-al-mahbub
  name:
    ar: نوازع القلوب إلى لقاء المحبوب
    en: Nawazi al-Qulub ila Liqa al-Mahbub
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 7/293
      for:
        - name
        - author
  review:
    status: model-labelled
