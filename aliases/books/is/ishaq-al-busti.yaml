- id: tafsir-ishaq-al-busti
  name:
    ar: تفسير إسحاق البستي
    en: Tafsir Ishaq al-Busti
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 30609
  sources:
    - work: shamela
      at: "30609"
      for:
        - name
        - author
  review:
    status: model-labelled
