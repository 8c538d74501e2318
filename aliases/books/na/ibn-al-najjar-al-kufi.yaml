- id: al-mulah-wa-al-nawadir-li-ibn-al-najjar-al-kufi
  name:
    ar: الملح والنوادر لابن النجار الكوفي
    en: al-Mulah wa-l-Nawadir li-Ibn al-Najjar al-Kufi
    translit: al-Mulaḥ wa-al-nawādir li-Ibn al-Najjār al-Kūfī
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1463
      for:
        - name
        - author
    - work: hadiyya
      at: 2/58
      for:
        - name
        - author
    - work: kahhala
      at: 9/157
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-kufa-li-ibn-al-najjar-al-kufi
  name:
    ar: تاريخ الكوفة لابن النجار الكوفي
    en: Tarikh al-Kufa li-Ibn al-Najjar al-Kufi
    translit: Tārīkh al-Kūfah li-Ibn al-Najjār al-Kūfī
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/302
      for:
        - name
        - author
    - work: hadiyya
      at: 2/58
      for:
        - name
        - author
    - work: kahhala
      at: 9/157
      for:
        - name
        - author
  review:
    status: model-labelled
