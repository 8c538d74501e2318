- id: maqtal-al-husayn-li-al-muqarram
  name:
    ar: مقتل الحسين للمقرم
    en: Maqtal al-Husayn li-l-Muqarram
    translit: Maqtal al-Ḥusayn lil-Muqarram
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1391CabdRazzaqMuqarrim.MaqtalHusayn
  sources:
    - work: openiti
      at: 1391CabdRazzaqMuqarrim.MaqtalHusayn
      for:
        - name
        - author
  review:
    status: model-labelled
