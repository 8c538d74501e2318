- id: al-jami-fi-al-fiqh-li-al-hasan-ibn-salih-ibn-hayy
  name:
    ar: الجامع في الفقه للحسن بن صالح بن حي
    en: al-Jami fi al-Fiqh li-l-Hasan ibn Salih ibn Hayy
    translit: al-Jāmiʻ fī al-fiqh lil-Ḥasan ibn Ṣāliḥ ibn Ḥayy
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/265
      for:
        - name
        - author
    - work: kahhala
      at: 3/231
      for:
        - name
        - author
  review:
    status: model-labelled
