- id: fadail-al-quran-al-mustaghfiri
  name:
    ar: فضائل القرآن
    en: Fada'il al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 21315
      editor: أحمد بن فارس السلوم
      publisher: دار ابن حزم
      year: 2008 CE
      volumes: 2
  sources:
    - work: hadiyya
      at: 1/253
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tibb-al-nabi-li-al-mustaghfiri
  name:
    ar: طب النبي للمستغفري
    en: Tibb al-Nabi li-l-Mustaghfiri
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0432Mustaghfiri.TibbNabi
  sources:
    - work: tdv
      at: mustagfiri
      for:
        - name
        - author
    - work: openiti
      at: 0432Mustaghfiri.TibbNabi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marifat-al-sahaba-li-al-mustaghfiri
  name:
    ar: معرفة الصحابة للمستغفري
    en: Ma'rifat al-Sahaba li-l-Mustaghfiri
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/253
      for:
        - name
        - author
    - work: kahhala
      at: 3/150
      for:
        - name
        - author
    - work: tdv
      at: mustagfiri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-li-al-mustaghfiri
  name:
    ar: دلائل النبوة للمستغفري
    en: Dala'il al-Nubuwwa li-l-Mustaghfiri
  genres:
    - sira
  prominence: 1
  ids:
    openiti: 0432Mustaghfiri.DalailNubuwwa
  sources:
    - work: openiti
      at: 0432Mustaghfiri.DalailNubuwwa
      for:
        - name
        - author
  review:
    status: model-labelled
