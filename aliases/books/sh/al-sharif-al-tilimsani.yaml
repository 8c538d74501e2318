- id: miftah-al-wusul
  name:
    ar: مفتاح الوصول إلى بناء الفروع على الأصول
    en: Miftah al-Wusul
    translit: Miftāḥ al-wuṣūl ilá bināʼ al-furūʻ ʻalá al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - مفتاح الوصول
  editions:
    - shamela: 147913
      editor: محمد علي فركوس
      publisher: المكتبة المكية
      place: مكة المكرمة
      year: 1419/1998
  ids:
    openiti: 0771SharifTilimsani.MiftahWusul
  sources:
    - work: idah
      at: 2/528
      for:
        - name
        - author
  review:
    status: model-labelled

- id: matharat-al-ghalat-fi-al-adilla
  name:
    ar: مثارات الغلط في الأدلة
    en: Matharat al-Ghalat fi al-Adilla
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 147914
      editor: محمد علي فركوس
      publisher: المكتبة المكية
      place: مكة المكرمة
      year: 1419/1998
  ids:
    openiti: 0771SharifTilimsani.MatharatGhalat
  sources:
    - work: openiti
      at: 0771SharifTilimsani.MatharatGhalat
      for:
        - author
    - work: shamela
      at: "147914"
      for:
        - name
        - author
  review:
    status: model-labelled
