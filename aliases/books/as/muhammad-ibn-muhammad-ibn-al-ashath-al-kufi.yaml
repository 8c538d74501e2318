- id: al-jafariyyat-li-muhammad-ibn-muhammad-ibn-al-ashath-al-kufi
  name:
    ar: الجعفريات لمحمد بن محمد بن الأشعث الكوفي
    en: al-Ja'fariyyat li-Muhammad ibn Muhammad ibn al-Ash'ath al-Kufi
    translit: al-Jaʻfarīyāt li-Muḥammad ibn Muḥammad ibn al-Ashʻath al-Kūfī
  genres:
    - hadith-collections
  prominence: 1
  aliases:
    popular-name:
      - الأشعثيات
  ids:
    openiti: 0350MuhammadIbnMuhammadIbnAshcath.Jacfariyyat
  sources:
    - work: openiti
      at: 0350MuhammadIbnMuhammadIbnAshcath.Jacfariyyat
      for:
        - name
        - author
  review:
    status: model-labelled
