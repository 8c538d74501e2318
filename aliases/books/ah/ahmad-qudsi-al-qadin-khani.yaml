- id: hidayat-al-murtab-fi-fadail-al-ashab
  name:
    ar: هداية المرتاب في فضائل الأصحاب
    en: Hidayat al-Murtab fi Fada'il al-Ashab
    translit: Hidāyat al-murtāb fī faḍāʼil al-aṣḥāb
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/193
      for:
        - name
        - author
    - work: idah
      at: 2/722
      for:
        - name
        - author
    - work: kahhala
      at: 2/51
      for:
        - name
        - author
  review:
    status: model-labelled
