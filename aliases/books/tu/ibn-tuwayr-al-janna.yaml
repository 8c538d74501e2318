- id: rihlat-al-muna-wa-al-minna
  name:
    ar: رحلة المنى والمنة
    en: Rihlat al-Muna wa-l-Minna
    translit: Riḥlat al-muná wa-al-minnah
  genres:
    - geography
  prominence: 2
  sources:
    - work: tdv
      at: ibn-tuveyrulcenne
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-ibn-tuwayr-al-janna
  name:
    ar: تاريخ ابن طوير الجنة
    en: Tarikh Ibn Tuwayr al-Janna
    translit: Tārīkh Ibn Ṭuwayr al-Jannah
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: ibn-tuveyrulcenne
      for:
        - name
        - author
  review:
    status: model-labelled
