- id: al-zij-al-mukhtasar-li-abi-al-qasim-ibn-al-saffar
  name:
    ar: الزيج المختصر لأبي القاسم ابن الصفار
    en: al-Zij al-Mukhtasar li-Abi al-Qasim Ibn al-Saffar
    translit: al-Zīj al-mukhtaṣar li-Abī al-Qāsim Ibn al-Ṣaffār
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 1/296
      for:
        - name
        - author
    - work: tdv
      at: ibnus-saffar-ebul-kasim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amal-bi-al-asturlab-li-abi-al-qasim-ibn-al-saffar
  name:
    ar: العمل بالأسطرلاب لأبي القاسم ابن الصفار
    en: al-Amal bi-l-Asturlab li-Abi al-Qasim Ibn al-Saffar
    translit: al-ʻAmal bi-al-asṭurlāb li-Abī al-Qāsim Ibn al-Ṣaffār
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibnus-saffar-ebul-kasim
      for:
        - name
        - author
  review:
    status: model-labelled
