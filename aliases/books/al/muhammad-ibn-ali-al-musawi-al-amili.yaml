- id: madarik-al-ahkam
  name:
    ar: مدارك الأحكام
    en: Madarik al-Ahkam
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - sharai-al-islam
  sources:
    - work: hadiyya
      at: 2/264
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-maram-li-muhammad-ibn-ali-al-musawi-al-amili
  name:
    ar: نهاية المرام لمحمد بن علي الموسوي العاملي
    en: Nihayat al-Maram li-Muhammad ibn Ali al-Musawi al-Amili
  genres:
    - jafari-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-mukhtasar-al-nafi
  ids:
    openiti: 1009MuhammadCamili.NihayatMaram
  sources:
    - work: openiti
      at: 1009MuhammadCamili.NihayatMaram
      for:
        - name
        - author
  review:
    status: model-labelled
