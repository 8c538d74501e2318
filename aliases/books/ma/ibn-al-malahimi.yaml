- id: al-mutamad-fi-usul-al-din
  name:
    ar: المعتمد في أصول الدين
    en: al-Mu'tamad fi Usul al-Din
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: al-faiq-fi-usul-al-din
  name:
    ar: الفائق في أصول الدين
    en: al-Fa'iq fi Usul al-Din
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: tuhfat-al-mutakallimin
  name:
    ar: تحفة المتكلمين في الرد على الفلاسفة
    en: Tuhfat al-Mutakallimin
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
