- id: al-bayan-wa-al-ishhar
  name:
    ar: البيان والإشهار لكشف زيغ الملحد الحاج مختار
    en: al-Bayan wa-l-Ishhar
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7569
      publisher: دار الغرب الإسلامي
      year: 1422/2001
  sources:
    - work: kahhala
      at: 8/81
      for:
        - name
        - author
  review:
    status: model-labelled
