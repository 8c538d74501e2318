- id: fi-al-mizan-al-jadid
  name:
    ar: في الميزان الجديد
    en: Fi al-Mizan al-Jadid
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 9971
      publisher: دار نهضة مصر
      year: 2004 CE
      volumes: 1
  review:
    status: model-labelled

- id: masrahiyyat-shawqi-li-muhammad-mandur
  name:
    ar: مسرحيات شوقي لمحمد مندور
    en: Masrahiyyat Shawqi li-Muhammad Mandur
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1384MuhammadMandur.MasrahiyyatShawqi
  sources:
    - work: openiti
      at: 1384MuhammadMandur.MasrahiyyatShawqi
      for:
        - name
        - author
  review:
    status: model-labelled
