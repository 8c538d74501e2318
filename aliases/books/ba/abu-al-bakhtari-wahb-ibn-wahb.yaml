- id: nasab-wuld-ismail
  name:
    ar: نسب ولد إسماعيل
    en: Nasab Wuld Isma'il
    translit: Nasab wuld Ismāʻīl
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/502
      for:
        - name
        - author
    - work: kahhala
      at: 13/174
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sifat-al-nabi-abu-al-bakhtari-wahb-ibn-wahb
  name:
    ar: صفة النبي لأبي البختري وهب بن وهب
    en: Sifat al-Nabi li-Abi al-Bakhtari Wahb ibn Wahb
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 13/174
      for:
        - name
        - author
    - work: hadiyya
      at: 2/502
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-ansar-abu-al-bakhtari-wahb-ibn-wahb
  name:
    ar: فضائل الأنصار لأبي البختري وهب بن وهب
    en: Fada'il al-Ansar li-Abi al-Bakhtari Wahb ibn Wahb
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/174
      for:
        - name
        - author
    - work: hadiyya
      at: 2/502
      for:
        - name
        - author
  review:
    status: model-labelled
