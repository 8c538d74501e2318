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

- id: hashiya-ala-tahrir-al-qawaid-al-mantiqiyya-li-al-sharif-al-jurjani
  name:
    ar: حاشية على تحرير القواعد المنطقية للشريف الجرجاني
    en: Hashiya ala Tahrir al-Qawa'id al-Mantiqiyya li-l-Sharif al-Jurjani
    translit: Ḥāshiyah ʻalá Taḥrīr al-qawāʻid al-manṭiqīyah lil-Sharīf al-Jurjānī
  genres:
    - logic
  prominence: 2
  relations:
    gloss-on:
      - tahrir-al-qawaid-al-mantiqiyya
  sources:
    - work: fihrist
      at: work_1491
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-al-mutawwal-li-al-sharif-al-jurjani
  name:
    ar: حاشية على المطول للشريف الجرجاني
    en: Hashiya ala al-Mutawwal li-l-Sharif al-Jurjani
    translit: Ḥāshiyah ʻalá al-Muṭawwal lil-Sharīf al-Jurjānī
  genres:
    - rhetoric
  prominence: 2
  relations:
    gloss-on:
      - al-mutawwal
  sources:
    - work: hadiyya
      at: 1/729
      for:
        - name
        - author
    - work: kahhala
      at: 7/216
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-misbah-fi-sharh-al-miftah
  name:
    ar: المصباح في شرح المفتاح
    en: al-Misbah fi Sharh al-Miftah
    translit: al-Miṣbāḥ fī sharḥ al-Miftāḥ
  genres:
    - rhetoric
  prominence: 2
  relations:
    commentary-on:
      - miftah-al-ulum
  sources:
    - work: hadiyya
      at: 1/729
      for:
        - name
        - author
    - work: fihrist
      at: work_10838
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-tadhkira-al-nasiriyya-li-al-sharif-al-jurjani
  name:
    ar: شرح التذكرة النصيرية للشريف الجرجاني
    en: Sharh al-Tadhkira al-Nasiriyya li-l-Sharif al-Jurjani
    translit: Sharḥ al-Tadhkirah al-Naṣīrīyah lil-Sharīf al-Jurjānī
  genres:
    - exact-sciences
  prominence: 2
  relations:
    commentary-on:
      - al-tadhkira-fi-ilm-al-haya
  sources:
    - work: hadiyya
      at: 1/729
      for:
        - name
        - author
    - work: kahhala
      at: 7/216
      for:
        - name
        - author
    - work: fihrist
      at: work_5169
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-al-kashshaf-li-al-sharif-al-jurjani
  name:
    ar: حاشية على الكشاف للشريف الجرجاني
    en: Hashiya ala al-Kashshaf li-l-Sharif al-Jurjani
    translit: Ḥāshiyah ʻalá al-Kashshāf lil-Sharīf al-Jurjānī
  genres:
    - tafsir
  prominence: 2
  relations:
    gloss-on:
      - al-kashshaf
  ids:
    openiti: 0816IbnMuhammadSharifJurjani.HashiyaCalaKashshaf
  sources:
    - work: hadiyya
      at: 1/728
      for:
        - name
        - author
    - work: zirikli
      at: الجرجاني
      for:
        - name
        - author
    - work: openiti
      at: 0816IbnMuhammadSharifJurjani.HashiyaCalaKashshaf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-sirajiyya-li-al-sharif-al-jurjani
  name:
    ar: شرح السراجية للشريف الجرجاني
    en: Sharh al-Sirajiyya li-l-Sharif al-Jurjani
    translit: Sharḥ al-Sirājīyah lil-Sharīf al-Jurjānī
  genres:
    - inheritance
  prominence: 2
  aliases:
    popular-name:
      - الفرائض الشريفية
  relations:
    commentary-on:
      - al-sirajiyya
  sources:
    - work: zirikli
      at: الجرجاني
      for:
        - name
        - author
    - work: fihrist
      at: work_10557
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-lawami-al-asrar-li-al-sharif-al-jurjani
  name:
    ar: حاشية على لوامع الأسرار للشريف الجرجاني
    en: Hashiya ala Lawami al-Asrar li-l-Sharif al-Jurjani
    translit: Ḥāshiyah ʻalá Lawāmiʻ al-asrār lil-Sharīf al-Jurjānī
  genres:
    - logic
  prominence: 2
  relations:
    gloss-on:
      - lawami-al-asrar
  sources:
    - work: hadiyya
      at: 1/728
      for:
        - name
        - author
    - work: fihrist
      at: work_2267
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sarf-i-mir
  name:
    ar: صرف مير
    en: Sarf-i Mir
  language: fa
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/729
      for:
        - author
        - language
      says:
        name: مقدمة في الصرف
    - work: kashf
      at: 2/1803
      for:
        - author
        - language
      says:
        name: مقدمة في الصرف
  review:
    status: model-labelled

- id: hashiya-ala-sharh-mukhtasar-al-muntaha-al-sharif-al-jurjani
  name:
    ar: حاشية على شرح مختصر المنتهى للشريف الجرجاني
    en: Hashiya ala Sharh Mukhtasar al-Muntaha li-l-Sharif al-Jurjani
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    gloss-on:
      - sharh-al-adud
  sources:
    - work: fihrist
      at: work_1774
      for:
        - author
      says:
        name: حشيات على مختصر المنتهى
  review:
    status: model-labelled
