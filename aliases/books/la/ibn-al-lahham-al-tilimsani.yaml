- id: hujjat-al-hafizin-wa-mahajjat-al-waizin
  name:
    ar: حجة الحافظين ومحجة الواعظين
    en: Hujjat al-Hafizin wa-Mahajjat al-Wa'izin
    translit: Ḥujjat al-ḥāfiẓīn wa-maḥajjat al-wāʻiẓīn
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 8/320
      for:
        - name
        - author
  review:
    status: model-labelled
