- id: tabyin-al-mahajja
  name:
    ar: تبيين المحجة في كون إجماع الإمامية حجة
    en: Tabyin al-Mahajja fi Kawn Ijma al-Imamiyya Hujja
    translit: Tabyīn al-maḥajjah fī kawn ijmāʻ al-Imāmīyah ḥujjah
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/457
      for:
        - name
        - author
    - work: idah
      at: 1/225
      for:
        - name
        - author
    - work: kahhala
      at: 6/88
      for:
        - name
        - author
  review:
    status: model-labelled
