- id: al-ahadith-al-warida-fi-fadail-al-sahaba
  name:
    ar: الأحاديث الواردة في فضائل الصحابة
    en: al-Ahadith al-Warida fi Fada'il al-Sahaba
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 133
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1427
      volumes: 12
  review:
    status: model-labelled

- id: zawaid-al-ahadith-al-warida-fi-fadail-al-sahaba
  name:
    ar: زوائد الأحاديث الواردة في فضائل الصحابة
    en: Zawa'id al-Ahadith al-Warida fi Fada'il al-Sahaba
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 646
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1436/2015
  relations:
    continuation-of:
      - al-ahadith-al-warida-fi-fadail-al-sahaba
  review:
    status: model-labelled
