- id: al-mahsul-fi-ilm-al-usul-li-al-araji
  name:
    ar: المحصول في علم الأصول للأعرجي
    en: al-Mahsul fi Ilm al-Usul li-l-A'raji
    translit: al-Maḥṣūl fī ʻilm al-uṣūl lil-Aʻrajī
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/6
      for:
        - name
        - author
    - work: idah
      at: 2/443
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sulalat-al-ijtihad
  name:
    ar: سلالة الاجتهاد
    en: Sulalat al-Ijtihad
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/182
      for:
        - name
        - author
    - work: hadiyya
      at: 2/6
      for:
        - name
        - author
  review:
    status: model-labelled
