- id: juz-al-qadi-al-ushnani
  name:
    ar: جزء القاضي الأشناني
    en: Juz al-Qadi al-Ushnani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9106
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: دار الخراز
      year: 1422/2001
  sources:
    - work: shamela
      at: "9106"
      for:
        - author
  review:
    status: model-labelled

- id: maqtal-zayd-ibn-ali-ibn-al-ushnani
  name:
    ar: مقتل زيد بن علي لابن الأشناني
    en: Maqtal Zayd ibn Ali li-Ibn al-Ushnani
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 7/282
      for:
        - name
        - author
    - work: hadiyya
      at: 1/780
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-ali-ibn-abi-talib-ibn-al-ushnani
  name:
    ar: فضائل علي بن أبي طالب لابن الأشناني
    en: Fada'il Ali ibn Abi Talib li-Ibn al-Ushnani
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 7/282
      for:
        - name
        - author
    - work: hadiyya
      at: 1/780
      for:
        - name
        - author
  review:
    status: model-labelled
