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
  ids:
    openiti: 0816IbnMuhammadSharifJurjani.Tacrifat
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
      publisher: مكتبة الفيصل
  ids:
    openiti: 0816IbnMuhammadSharifJurjani.Nahw
  review:
    status: model-labelled

- id: al-dibaj-al-mudhahhab-fi-mustalah-al-hadith
  name:
    ar: الديباج المذهب في مصطلح الحديث
    en: al-Dibaj al-Mudhahhab fi Mustalah al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 30531
      publisher: مطبعة مصطفى البابي الحلبي وأولاده
  ids:
    openiti: 0816IbnMuhammadSharifJurjani.DibajMudhahhab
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
  ids:
    openiti: 0816IbnMuhammadSharifJurjani.RisalaFiUsulHadith
  review:
    status: model-labelled
