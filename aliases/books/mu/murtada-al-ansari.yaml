- id: al-makasib-al-ansari
  name:
    ar: المكاسب
    en: al-Makasib
    translit: al-Makāsib
  genres:
    - jafari-fiqh
  prominence: 3
  ids:
    openiti: 1281MurtadaAnsari.Makasib
  sources:
    - work: kahhala
      at: 12/216
      for:
        - author
  review:
    status: model-labelled

- id: faraid-al-usul
  name:
    ar: فرائد الأصول
    en: Fara'id al-Usul
    translit: Farāʼid al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    popular-name:
      - رسائل الشيخ الأنصاري
  ids:
    openiti: 1281MurtadaAnsari.FaraidUsul
  sources:
    - work: idah
      at: 2/181
      for:
        - name
        - author
    - work: hadiyya
      at: 2/425
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-khums-li-murtada-al-ansari
  name:
    ar: كتاب الخمس لمرتضى الأنصاري
    en: Kitab al-Khums li-Murtada al-Ansari
    translit: Kitāb al-Khums li-Murtaḍá al-Anṣārī
  genres:
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 1281MurtadaAnsari.Khums
  sources:
    - work: openiti
      at: 1281MurtadaAnsari.Khums
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-salat-li-murtada-al-ansari
  name:
    ar: كتاب الصلاة لمرتضى الأنصاري
    en: Kitab al-Salat li-Murtada al-Ansari
    translit: Kitāb al-Ṣalāh li-Murtaḍá al-Anṣārī
  genres:
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 1281MurtadaAnsari.Salat
  sources:
    - work: openiti
      at: 1281MurtadaAnsari.Salat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-tahara-li-murtada-al-ansari
  name:
    ar: كتاب الطهارة لمرتضى الأنصاري
    en: Kitab al-Tahara li-Murtada al-Ansari
    translit: Kitāb al-Ṭahārah li-Murtaḍá al-Anṣārī
  genres:
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 1281MurtadaAnsari.Tahara
  sources:
    - work: openiti
      at: 1281MurtadaAnsari.Tahara
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qada-wa-al-shahadat-li-murtada-al-ansari
  name:
    ar: القضاء والشهادات لمرتضى الأنصاري
    en: al-Qada wa-l-Shahadat li-Murtada al-Ansari
    translit: al-Qaḍāʼ wa-al-shahādāt li-Murtaḍá al-Anṣārī
  genres:
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 1281MurtadaAnsari.QadaWaShahadat
  sources:
    - work: openiti
      at: 1281MurtadaAnsari.QadaWaShahadat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-nikah-murtada-al-ansari
  name:
    ar: كتاب النكاح لمرتضى الأنصاري
    en: Kitab al-Nikah li-Murtada al-Ansari
  genres:
    - jafari-fiqh
  prominence: 1
  ids:
    openiti: 1281MurtadaAnsari.Nikah
  sources:
    - work: openiti
      at: 1281MurtadaAnsari.Nikah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-sawm-murtada-al-ansari
  name:
    ar: كتاب الصوم لمرتضى الأنصاري
    en: Kitab al-Sawm li-Murtada al-Ansari
  genres:
    - jafari-fiqh
  prominence: 1
  ids:
    openiti: 1281MurtadaAnsari.Sawm
  sources:
    - work: openiti
      at: 1281MurtadaAnsari.Sawm
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-zakat-murtada-al-ansari
  name:
    ar: كتاب الزكاة لمرتضى الأنصاري
    en: Kitab al-Zakat li-Murtada al-Ansari
  genres:
    - jafari-fiqh
  prominence: 1
  ids:
    openiti: 1281MurtadaAnsari.Zakat
  sources:
    - work: openiti
      at: 1281MurtadaAnsari.Zakat
      for:
        - name
        - author
  review:
    status: model-labelled
