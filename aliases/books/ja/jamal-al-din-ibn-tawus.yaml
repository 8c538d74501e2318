- id: al-ikhtiyar-fi-adiyat-al-layl-wa-l-nahar
  name:
    ar: الاختيار في أدعية الليل والنهار
    en: al-Ikhtiyar fi Ad'iyat al-Layl wa-l-Nahar
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/97
      for:
        - name
        - author
    - work: idah
      at: 1/49
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ayn-al-ibra-fi-ghabn-al-itra
  name:
    ar: عين العبرة في غبن العترة
    en: Ayn al-Ibra fi Ghabn al-Itra
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/98
      for:
        - author
    - work: idah
      at: 2/132
      for:
        - author
  review:
    status: model-labelled

- id: maladh-ulama-al-imamiyya
  name:
    ar: ملاذ علماء الإمامية
    en: Maladh Ulama al-Imamiyya
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/187
      for:
        - name
        - author
    - work: hadiyya
      at: 1/98
      for:
        - author
      says:
        name: ملاذ العلماء
  review:
    status: model-labelled
