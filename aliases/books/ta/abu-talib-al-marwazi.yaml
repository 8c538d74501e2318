- id: al-fakhri-fi-al-nasab
  name:
    ar: الفخري في النسب
    en: al-Fakhri fi al-Nasab
    translit: al-Fakhrī fī al-nasab
  genres:
    - genealogy
  prominence: 2
  ids:
    openiti: 0632IsmacilMarwazi.FakhriFiAnsab
  sources:
    - work: hadiyya
      at: 1/211
      for:
        - name
        - author
    - work: tdv
      at: mervezi-ebu-talib
      for:
        - name
        - author
    - work: openiti
      at: 0632IsmacilMarwazi.FakhriFiAnsab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hazirat-al-quds-li-abi-talib-al-marwazi
  name:
    ar: حظيرة القدس لأبي طالب المروزي
    en: Hazirat al-Quds li-Abi Talib al-Marwazi
    translit: Ḥaẓīrat al-quds li-Abī Ṭālib al-Marwazī
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/211
      for:
        - name
        - author
    - work: kahhala
      at: 2/266
      for:
        - name
        - author
  review:
    status: model-labelled
