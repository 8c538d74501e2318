- id: kitab-al-qada-li-al-ashtiyani
  name:
    ar: كتاب القضاء للآشتياني
    en: Kitab al-Qada li-l-Ashtiyani
    translit: Kitāb al-Qaḍāʼ lil-Āshtiyānī
  genres:
    - jafari-fiqh
  prominence: 1
  ids:
    openiti: 1319MuhammadHasanAshtiyani.Qada
  sources:
    - work: openiti
      at: 1319MuhammadHasanAshtiyani.Qada
      for:
        - name
        - author
  review:
    status: model-labelled
