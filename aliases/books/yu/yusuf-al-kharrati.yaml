- id: iqtibas-al-anwar-fi-sharh-al-manar
  name:
    ar: اقتباس الأنوار في شرح المنار
    en: Iqtibas al-Anwar fi Sharh al-Manar
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - manar-al-anwar
  sources:
    - work: kahhala
      at: 13/325
      for:
        - name
        - author
    - work: hadiyya
      at: 2/557
      for:
        - name
        - author
  review:
    status: model-labelled
