- id: munyat-al-sajid-bi-sharh-bidayat-al-abid
  name:
    ar: منية الساجد بشرح بداية العابد وكفاية الزاهد
    en: Munyat al-Sajid bi-Sharh Bidayat al-Abid
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 147663
      publisher: دار ركائز
      place: الكويت
      year: 1438/2017
  relations:
    commentary-on:
      - bidayat-al-abid
  review:
    status: model-labelled
