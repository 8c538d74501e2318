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

- id: al-maqsad-al-hasan-ahmad-ibn-yahya-habis
  name:
    ar: المقصد الحسن لأحمد بن يحيى حابس
    en: al-Maqsad al-Hasan li-Ahmad ibn Yahya Habis
  genres:
    - general
  prominence: 1
  sources:
    - work: kahhala
      at: 2/202
      for:
        - name
        - author
    - work: hadiyya
      at: 1/160
      for:
        - name
        - author
    - work: idah
      at: 2/546
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-takmila-ala-sharh-al-azhar
  name:
    ar: التكملة على شرح الأزهار
    en: al-Takmila ala Sharh al-Azhar
  genres:
    - zaydi-fiqh
  prominence: 1
  relations:
    gloss-on:
      - sharh-al-azhar
  sources:
    - work: kahhala
      at: 2/202
      for:
        - name
        - author
    - work: hadiyya
      at: 1/160
      for:
        - name
        - author
  review:
    status: model-labelled
