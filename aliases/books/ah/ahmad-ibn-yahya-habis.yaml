- id: al-idah-fi-sharh-al-misbah-li-ahmad-ibn-yahya-habis
  name:
    ar: الإيضاح في شرح المصباح لأحمد بن يحيى حابس
    en: al-Idah fi Sharh al-Misbah li-Ahmad ibn Yahya Habis
    translit: al-Īḍāḥ fī sharḥ al-Miṣbāḥ li-Aḥmad ibn Yaḥyá Ḥābis
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 1061AhmadHabisYamani.IdahFiSharhMisbah
  sources:
    - work: openiti
      at: 1061AhmadHabisYamani.IdahFiSharhMisbah
      for:
        - name
        - author
  review:
    status: model-labelled
