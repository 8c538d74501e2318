- id: usul-al-din-li-al-bazdawi
  name:
    ar: أصول الدين
    en: Usul al-Din
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - أصول الدين للبزدوي
  review:
    status: model-labelled

- id: al-mabsut-abu-al-yusr-al-bazdawi
  name:
    ar: المبسوط لأبي اليسر البزدوي
    en: al-Mabsut li-Abi al-Yusr al-Bazdawi
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 11/210
      for:
        - name
        - author
    - work: hadiyya
      at: 2/77
      for:
        - name
        - author
  review:
    status: model-labelled
