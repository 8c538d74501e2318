- id: al-hawi-li-al-hasiri
  name:
    ar: الحاوي للحصيري
    en: al-Hawi li-l-Hasiri
    translit: al-Ḥāwī lil-Ḥaṣīrī
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/193
      for:
        - name
        - author
  review:
    status: model-labelled
