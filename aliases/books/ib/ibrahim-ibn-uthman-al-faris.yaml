- id: ahdaf-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab
  name:
    ar: أهداف دعوة الشيخ محمد بن عبد الوهاب
    en: Ahdaf Da'wat al-Shaykh Muhammad ibn Abd al-Wahhab
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10847
      publisher: دار العاصمة
      place: الرياض
      year: 1410
  review:
    status: model-labelled

- id: durus-ibrahim-al-faris
  name:
    ar: دروس الشيخ إبراهيم الفارس
    en: Durus Ibrahim al-Faris
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37817
  review:
    status: model-labelled
