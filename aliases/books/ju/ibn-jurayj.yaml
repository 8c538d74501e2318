- id: tafsir-ibn-jurayj
  name:
    ar: تفسير ابن جريج
    en: Tafsir Ibn Jurayj
    translit: Tafsīr Ibn Jurayj
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: tdv
      at: ibn-cureyc
      for:
        - name
        - author
  review:
    status: model-labelled
