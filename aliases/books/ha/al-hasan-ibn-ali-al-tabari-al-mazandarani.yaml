- id: asrar-al-imama
  name:
    ar: أسرار الإمامة
    en: Asrar al-Imama
    translit: Asrār al-imāmah
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/282
      for:
        - name
        - author
    - work: idah
      at: 1/74
      for:
        - name
        - author
    - work: kahhala
      at: 3/261
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqd-al-maalim
  name:
    ar: نقض المعالم
    en: Naqd al-Ma'alim
    translit: Naqḍ al-Maʻālim
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/282
      for:
        - author
    - work: kahhala
      at: 3/261
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nahj-al-furqan-ila-hidayat-al-iman
  name:
    ar: نهج الفرقان إلى هداية الإيمان
    en: Nahj al-Furqan ila Hidayat al-Iman
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/261
      for:
        - name
        - author
    - work: hadiyya
      at: 1/282
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawami-al-dalail-wa-l-usul-fi-imamat-al-al-rasul
  name:
    ar: جوامع الدلائل والأصول في إمامة آل الرسول
    en: Jawami al-Dala'il wa-l-Usul fi Imamat Al al-Rasul
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/282
      for:
        - name
        - author
    - work: idah
      at: 1/374
      for:
        - name
        - author
  review:
    status: model-labelled
