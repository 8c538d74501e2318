- id: al-nawadir-li-abi-hamza-al-thumali
  name:
    ar: النوادر لأبي حمزة الثمالي
    en: al-Nawadir li-Abi Hamza al-Thumali
    translit: al-Nawādir li-Abī Ḥamzah al-Thumālī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/246
      for:
        - name
        - author
    - work: idah
      at: 2/347
      for:
        - name
        - author
    - work: kahhala
      at: 3/100
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zuhd-li-abi-hamza-al-thumali
  name:
    ar: الزهد لأبي حمزة الثمالي
    en: al-Zuhd li-Abi Hamza al-Thumali
    translit: al-Zuhd li-Abī Ḥamzah al-Thumālī
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/246
      for:
        - name
        - author
    - work: idah
      at: 2/301
      for:
        - name
        - author
    - work: kahhala
      at: 3/100
      for:
        - name
        - author
  review:
    status: model-labelled
