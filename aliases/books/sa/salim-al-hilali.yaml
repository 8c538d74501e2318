- id: al-istiab-fi-bayan-al-asbab
  name:
    ar: الاستيعاب في بيان الأسباب
    en: al-Isti'ab fi Bayan al-Asbab
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 14582
      publisher: دار ابن الجوزي
      year: 1425
      volumes: 3
  review:
    status: model-labelled

- id: al-bida-wa-atharuha
  name:
    ar: البدعة وأثرها
    en: al-Bid'a wa-Atharuha
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30119
  review:
    status: model-labelled

- id: ujalat-al-raghib-al-mutamanni
  name:
    ar: عجالة الراغب المتمني في تخريج كتاب عمل اليوم والليلة لابن السني
    en: Ujalat al-Raghib al-Mutamanni
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 123672
      publisher: دار ابن حزم
      place: بيروت
      year: 1422/2001
      volumes: 2
  relations:
    study-of:
      - amal-al-yawm-wa-al-layla-ibn-al-sunni
  review:
    status: model-labelled
