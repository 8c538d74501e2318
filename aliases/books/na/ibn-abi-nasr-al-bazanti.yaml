- id: al-jami-li-ibn-abi-nasr-al-bazanti
  name:
    ar: الجامع لابن أبي نصر البزنطي
    en: al-Jami li-Ibn Abi Nasr al-Bazanti
    translit: al-Jāmiʻ li-Ibn Abī Naṣr al-Bazanṭī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/47
      for:
        - name
        - author
    - work: idah
      at: 2/285
      for:
        - name
        - author
    - work: kahhala
      at: 2/104
      for:
        - name
        - author
  review:
    status: model-labelled
