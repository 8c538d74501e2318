- id: amal-al-yawm-wa-al-layla-li-al-mamari
  name:
    ar: عمل اليوم والليلة للمعمري
    en: Amal al-Yawm wa-l-Layla li-l-Ma'mari
    translit: ʻAmal al-yawm wa-al-laylah lil-Maʻmarī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 3/255
      for:
        - name
        - author
  review:
    status: model-labelled
