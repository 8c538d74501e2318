- id: sharh-risalat-ithbat-al-wajib-li-muhyi-al-din-al-qarah-baghi
  name:
    ar: شرح رسالة إثبات الواجب لمحيي الدين القره باغي
    en: Sharh Risalat Ithbat al-Wajib li-Muhyi al-Din al-Qarah Baghi
    translit: Sharḥ Risālat Ithbāt al-wājib li-Muḥyī al-Dīn al-Qarah Bāghī
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
    - work: kahhala
      at: 11/151
      for:
        - name
        - author
    - work: tdv
      at: karabagi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqalat-fi-ilm-al-muhadarat
  name:
    ar: المقالات في علم المحاضرات
    en: al-Maqalat fi Ilm al-Muhadarat
    translit: al-Maqālāt fī ʻilm al-muḥāḍarāt
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: karabagi
      for:
        - name
        - author
  review:
    status: model-labelled
