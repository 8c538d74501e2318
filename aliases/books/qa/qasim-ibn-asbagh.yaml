- id: al-musannaf-li-qasim-ibn-asbagh
  name:
    ar: المصنف لقاسم بن أصبغ
    en: al-Musannaf li-Qasim ibn Asbagh
    translit: al-Muṣannaf li-Qāsim ibn Aṣbagh
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: tdv
      at: kasim-b-asbag
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujtaba-li-qasim-ibn-asbagh
  name:
    ar: المجتبى لقاسم بن أصبغ
    en: al-Mujtaba li-Qasim ibn Asbagh
    translit: al-Mujtabá li-Qāsim ibn Aṣbagh
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: idah
      at: 2/430
      for:
        - name
        - author
    - work: kahhala
      at: 8/95
      for:
        - name
        - author
  review:
    status: model-labelled

- id: birr-al-walidayn-qasim-ibn-asbagh
  name:
    ar: بر الوالدين لقاسم بن أصبغ
    en: Birr al-Walidayn li-Qasim ibn Asbagh
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/826
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-quraysh-wa-kinana
  name:
    ar: فضائل قريش وكنانة
    en: Fada'il Quraysh wa-Kinana
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/826
      for:
        - name
        - author
    - work: idah
      at: 2/197
      for:
        - name
        - author
  review:
    status: model-labelled
