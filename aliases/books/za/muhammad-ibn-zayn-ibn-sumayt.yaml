- id: ghayat-al-qasd-wa-l-murad
  name:
    ar: غاية القصد والمراد
    en: Ghayat al-Qasd wa-l-Murad
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/13
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qurrat-al-ayn-fi-manaqib-ahmad-ibn-zayn-al-habshi
  name:
    ar: قرة العين في مناقب أحمد بن زين الحبشي
    en: Qurrat al-Ayn fi Manaqib Ahmad ibn Zayn al-Habshi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/13
      for:
        - name
        - author
  review:
    status: model-labelled
