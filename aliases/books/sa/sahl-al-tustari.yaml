- id: tafsir-al-tustari
  name:
    ar: تفسير التستري
    en: Tafsir al-Tustari
    translit: Tafsīr al-Tustarī
  genres:
    - tafsir
    - sufism
  prominence: 3
  editions:
    - shamela: 23600
      editor: محمد باسل عيون السود
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0283SahlTustari.Tafsir
  sources:
    - work: kahhala
      at: 4/284
      for:
        - author
  review:
    status: model-labelled
