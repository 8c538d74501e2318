- id: al-itiqad-li-al-ustuwai
  name:
    ar: الاعتقاد للأستوائي
    en: al-I'tiqad li-l-Ustuwa'i
    translit: al-Iʻtiqād lil-Ustuwāʼī
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: ustuvai
      for:
        - name
        - author
  review:
    status: model-labelled
