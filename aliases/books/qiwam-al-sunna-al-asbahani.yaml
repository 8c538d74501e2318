- id: al-hujja-fi-bayan-al-mahajja
  name:
    ar: الحجة في بيان المحجة
    en: al-Hujja fi Bayan al-Mahajja
  genres:
    - creed
  prominence: 3
  editions:
    - shamela: 6446
  review:
    status: model-labelled

- id: al-targhib-wa-al-tarhib-al-asbahani
  name:
    ar: الترغيب والترهيب
    en: al-Targhib wa al-Tarhib
  genres:
    - hadith-collections
    - piety
  prominence: 2
  editions:
    - shamela: 26884
      editor: أيمن شعبان
      canonical: true
      reason: The Cairo edition of Dar al-Hadith, the one usually cited.
    - shamela: 1501
      publisher: اللؤلؤة
  review:
    status: model-labelled
