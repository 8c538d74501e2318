- id: bulugh-al-qira
  name:
    ar: بلوغ القرى في ذيل إتحاف الورى بأخبار أم القرى
    en: Bulugh al-Qira
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 1553
  relations:
    continuation-of:
      - ithaf-al-wara-bi-akhbar-umm-al-qura
  sources:
    - work: hadiyya
      at: 1/583
      for:
        - author
  review:
    status: model-labelled

- id: ghayat-al-maram-bi-akhbar-saltanat-al-balad-al-haram
  name:
    ar: غاية المرام بأخبار سلطنة البلد الحرام
    en: Ghayat al-Maram bi-Akhbar Saltanat al-Balad al-Haram
    translit: Ghāyat al-marām bi-akhbār salṭanat al-Balad al-Ḥarām
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/583
      for:
        - name
        - author
    - work: kahhala
      at: 5/255
      for:
        - name
        - author
    - work: tdv
      at: ibn-fehd-izzeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-targhib-wa-l-ijtihad
  name:
    ar: الترغيب والاجتهاد في الباعث لذوي الهمم العلية على الجهاد
    en: al-Targhib wa-l-Ijtihad fi al-Ba'ith li-Dhawi al-Himam al-Aliyya ala al-Jihad
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/255
      for:
        - name
        - author
    - work: idah
      at: 1/283
      for:
        - name
        - author
  review:
    status: model-labelled
