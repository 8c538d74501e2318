- id: al-nawadir-al-sultaniyya
  name:
    ar: النوادر السلطانية والمحاسن اليوسفية
    en: al-Nawadir al-Sultaniyya
    translit: al-Nawādir al-sulṭānīyah wa-al-maḥāsin al-Yūsufīyah
  genres:
    - biography
    - history
  prominence: 3
  aliases:
    short-title:
      - النوادر السلطانية
    popular-name:
      - سيرة صلاح الدين
    english-title:
      - The Rare and Excellent History of Saladin
      - The Life of Saladin
  editions:
    - shamela: 12716
      editor: جمال الدين الشيال
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1415/1994
  ids:
    openiti: 0632BahaDinIbnShaddad.NawadirSultaniyya
  sources:
    - work: idah
      at: 2/681
      for:
        - name
        - author
    - work: hadiyya
      at: 2/554
      for:
        - author
    - work: kahhala
      at: 13/299
      for:
        - name
        - author
    - work: zirikli
      at: ابن شداد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: malja-al-hukkam-inda-iltibas-al-ahkam
  name:
    ar: ملجأ الحكام عند التباس الأحكام
    en: Malja al-Hukkam inda Iltibas al-Ahkam
    translit: Maljaʼ al-ḥukkām ʻinda iltibās al-aḥkām
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1816
      for:
        - name
        - author
    - work: hadiyya
      at: 2/554
      for:
        - name
        - author
    - work: kahhala
      at: 13/299
      for:
        - name
        - author
    - work: zirikli
      at: ابن شداد
      for:
        - name
        - author
    - work: tdv
      at: ibn-seddad-bahaeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dalail-al-ahkam-li-baha-al-din-ibn-shaddad
  name:
    ar: دلائل الأحكام لبهاء الدين ابن شداد
    en: Dala'il al-Ahkam li-Baha al-Din ibn Shaddad
    translit: Dalāʼil al-aḥkām li-Bahāʼ al-Dīn ibn Shaddād
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 1/759
      for:
        - name
        - author
    - work: kahhala
      at: 13/299
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujaz-al-bahir
  name:
    ar: الموجز الباهر
    en: al-Mujaz al-Bahir
    translit: al-Mūjaz al-bāhir
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/554
      for:
        - name
        - author
    - work: kahhala
      at: 13/299
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-jihad-baha-al-din-ibn-shaddad
  name:
    ar: فضائل الجهاد لبهاء الدين ابن شداد
    en: Fada'il al-Jihad li-Baha al-Din Ibn Shaddad
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/554
      for:
        - name
        - author
    - work: kashf
      at: 2/1275
      for:
        - name
        - author
    - work: tdv
      at: ibn-seddad-bahaeddin
      for:
        - name
        - author
  review:
    status: model-labelled
