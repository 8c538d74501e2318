- id: dawr-al-adab-fi-mukafahat-al-khamr
  name:
    ar: دور الأدب في مكافحة الخمر بين الجاهلية والإسلام
    en: Dawr al-Adab fi Mukafahat al-Khamr
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10244
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1402
  review:
    status: model-labelled
