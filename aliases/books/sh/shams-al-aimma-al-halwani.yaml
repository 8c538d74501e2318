- id: al-mabsut-li-al-halwani
  name:
    ar: المبسوط للحلواني
    en: al-Mabsut li-l-Halwani
    translit: al-Mabsūṭ lil-Ḥalwānī
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: halvani
      for:
        - name
        - author
  review:
    status: model-labelled
