- id: jami-al-kunuz-husayn-ibn-haydar-al-marashi
  name:
    ar: جامع الكنوز لحسين بن حيدر المرعشي
    en: Jami al-Kunuz li-Husayn ibn Haydar al-Mar'ashi
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 4/5
      for:
        - name
        - author
    - work: hadiyya
      at: 1/327
      for:
        - name
        - author
    - work: idah
      at: 1/357
      for:
        - name
        - author
  review:
    status: model-labelled
