- id: nashr-al-mathani
  name:
    ar: نشر المثاني لأهل القرن الحادي عشر والثاني
    en: Nashr al-Mathani li-Ahl al-Qarn al-Hadi Ashar wa-l-Thani
    translit: Nashr al-mathānī li-ahl al-qarn al-ḥādī ʻashar wa-al-thānī
  genres:
    - biography
  prominence: 2
  sources:
    - work: idah
      at: 2/648
      for:
        - name
        - author
    - work: kahhala
      at: 10/109
      for:
        - name
        - author
    - work: tdv
      at: kadiri-muhammed-b-tayyib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iklil-wa-al-taj
  name:
    ar: الإكليل والتاج في تذييل كفاية المحتاج
    en: al-Iklil wa-l-Taj fi Tadhyil Kifayat al-Muhtaj
    translit: al-Iklīl wa-al-tāj fī tadhyīl Kifāyat al-muḥtāj
  genres:
    - biography
  prominence: 2
  relations:
    continuation-of:
      - kifayat-al-muhtaj-li-marifat-man-laysa-fi-al-dibaj
  sources:
    - work: kahhala
      at: 10/109
      for:
        - name
        - author
    - work: tdv
      at: kadiri-muhammed-b-tayyib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawkab-al-dawi
  name:
    ar: الكوكب الضاوي
    en: al-Kawkab al-Dawi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/109
      for:
        - name
        - author
    - work: idah
      at: 2/394
      for:
        - name
        - author
  review:
    status: model-labelled
