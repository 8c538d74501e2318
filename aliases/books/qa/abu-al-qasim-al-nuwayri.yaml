- id: sharh-tayyibat-al-nashr-abu-al-qasim-al-nuwayri
  name:
    ar: شرح طيبة النشر
    en: Sharh Tayyibat al-Nashr
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 38740
      editor: مجدي محمد سرور سعد باسلوم
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
      volumes: 2
  relations:
    commentary-on:
      - tayyibat-al-nashr
  ids:
    openiti: 0857MuhibbDinNuwayri.SharhTayyibatNashr
  sources:
    - work: kashf
      at: 2/1118
      for:
        - author
    - work: kahhala
      at: 11/286
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-raghib-sharh-mukhtasar-ibn-al-hajib
  name:
    ar: بغية الراغب شرح مختصر ابن الحاجب
    en: Bughyat al-Raghib Sharh Mukhtasar Ibn al-Hajib
    translit: Bughyat al-rāghib sharḥ Mukhtaṣar Ibn al-Ḥājib
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    commentary-on:
      - jami-al-ummahat
  sources:
    - work: hadiyya
      at: 2/199
      for:
        - name
        - author
    - work: idah
      at: 1/187
      for:
        - name
        - author
    - work: kahhala
      at: 11/250
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-jadhdh-li-man-qaraa-bi-l-shadhdh
  name:
    ar: القول الجاذ لمن قرأ بالشاذ
    en: al-Qawl al-Jadhdh li-man Qara'a bi-l-Shadhdh
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/199
      for:
        - name
        - author
    - work: idah
      at: 2/247
      for:
        - name
        - author
  review:
    status: model-labelled
