- id: al-shuhub-al-sayyara-min-al-kutub-al-mukhtara
  name:
    ar: الشهب السيارة من الكتب المختارة
    en: al-Shuhub al-Sayyara min al-Kutub al-Mukhtara
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 3/234
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawahib-al-saniyya-wa-l-fawakih-al-janiyya
  name:
    ar: المواهب السنية والفواكه الجنية
    en: al-Mawahib al-Saniyya wa-l-Fawakih al-Janiyya
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 3/234
      for:
        - name
        - author
  review:
    status: model-labelled
