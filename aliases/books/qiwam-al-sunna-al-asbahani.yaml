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
      reason: The only row whose length the catalogue gives.
    - shamela: 1501
      publisher: اللؤلؤة
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-al-asbahani
  name:
    ar: دلائل النبوة
    en: Dala'il al-Nubuwwa
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6569
  review:
    status: model-labelled
