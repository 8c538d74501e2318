- id: diwan-husayn-ibn-al-jazari-al-halabi
  name:
    ar: ديوان حسين ابن الجزري الحلبي
    en: Diwan Husayn Ibn al-Jazari al-Halabi
    translit: Dīwān Ḥusayn Ibn al-Jazarī al-Ḥalabī
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_20793
      for:
        - name
        - author
  review:
    status: model-labelled
