- id: tafsir-al-hibari
  name:
    ar: تفسير الحبري
    en: Tafsir al-Hibari
    translit: Tafsīr al-Ḥibarī
  genres:
    - tafsir
  prominence: 1
  ids:
    openiti: 0286IbnHakamHibari.Tafsir
  sources:
    - work: openiti
      at: 0286IbnHakamHibari.Tafsir
      for:
        - name
        - author
  review:
    status: model-labelled
