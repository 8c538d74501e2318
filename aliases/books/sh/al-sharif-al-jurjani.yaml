- id: al-tarifat
  name:
    ar: التعريفات
    en: al-Ta'rifat
    translit: al-Taʻrīfāt
  genres:
    - dictionaries
  prominence: 4
  aliases:
    english-gloss:
      - The Book of Definitions
  translations:
    - language: fr
      title: Le Livre des définitions
  editions:
    - shamela: 7312
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1403/1983
    - editor: Gustav Flügel
      publisher: Vogel
      place: Leipzig
      year: 1845 CE
      volumes: 1
  ids:
    openiti: 0816IbnMuhammadSharifJurjani.Tacrifat
  sources:
    - work: kashf
      at: 1/422
      for:
        - name
        - author
    - work: zirikli
      at: الجرجاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-mawaqif
  name:
    ar: شرح المواقف
    en: Sharh al-Mawaqif
    translit: Sharḥ al-Mawāqif
  genres:
    - creed
  prominence: 3
  relations:
    commentary-on:
      - al-mawaqif-al-iji
  ids:
    openiti: 0816IbnMuhammadSharifJurjani.SharhMawaqif
  sources:
    - work: hadiyya
      at: 1/729
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nahw-mir
  name:
    ar: نحو مير
    en: Nahw Mir
    translit: Naḥw Mīr
  language: fa
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 38149
      editor: مجاهد صغير أحمد صودهوري
      publisher: مكتبة الفيصل
      year: 1408/1987
      volumes: 1
  ids:
    openiti: 0816IbnMuhammadSharifJurjani.Nahw
  sources:
    - work: shamela
      at: "38149"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dibaj-al-mudhahhab-fi-mustalah-al-hadith
  name:
    ar: الديباج المذهب في مصطلح الحديث
    en: al-Dibaj al-Mudhahhab fi Mustalah al-Hadith
  attribution: disputed
  attribution_note: Its title page calls it ascribed to al-Jurjani.
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 30531
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1350/1931
  ids:
    openiti: 0816IbnMuhammadSharifJurjani.DibajMudhahhab
  note: The same text is printed as al-Mukhtasar fi Usul al-Hadith.
  sources:
    - work: openiti
      at: 0816IbnMuhammadSharifJurjani.DibajMudhahhab
      for:
        - author
  review:
    status: model-labelled

- id: al-mukhtasar-fi-usul-al-hadith
  name:
    ar: المختصر في أصول الحديث
    en: al-Mukhtasar fi Usul al-Hadith
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    popular-name:
      - رسالة في أصول الحديث
  editions:
    - shamela: 5984
      editor: علي زوين
      publisher: مكتبة الرشد
      place: الرياض
      year: 1407
  ids:
    openiti: 0816IbnMuhammadSharifJurjani.RisalaFiUsulHadith
  sources:
    - work: zirikli
      at: الجرجاني
      for:
        - author
    - work: shamela
      at: "5984"
      for:
        - author
  review:
    status: model-labelled
