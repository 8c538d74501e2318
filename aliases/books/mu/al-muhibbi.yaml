- id: khulasat-al-athar
  name:
    ar: خلاصة الأثر في أعيان القرن الحادي عشر
    en: Khulasat al-Athar
    translit: Khulāṣat al-athar fī aʻyān al-qarn al-ḥādī ʻashar
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - خلاصة الأثر
  editions:
    - shamela: 6678
      publisher: دار صادر
      place: بيروت
      volumes: 4
  ids:
    openiti: 1111MuhammadAminMuhibbi.KhulasatAthar
  sources:
    - work: idah
      at: 1/432
      for:
        - author
    - work: hadiyya
      at: 2/307
      for:
        - author
    - work: kahhala
      at: 9/78
      for:
        - author
  review:
    status: model-labelled

- id: nafhat-al-rayhana
  name:
    ar: نفحة الريحانة ورشحة طلاء الحانة
    en: Nafhat al-Rayhana
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 579
  relations:
    continuation-of:
      - rayhanat-al-alibba
  ids:
    openiti: 1111MuhammadAminMuhibbi.NafahatRayhana
  sources:
    - work: idah
      at: 2/669
      for:
        - name
        - author
    - work: kahhala
      at: 9/78
      for:
        - name
        - author
  review:
    status: model-labelled
