- id: al-muhabbar
  name:
    ar: المحبر
    en: al-Muhabbar
  genres:
    - history
    - genealogy
  prominence: 2
  editions:
    - shamela: 12205
      editor: إيلزة ليختن شتيتر
      publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      year: 1361/1942
  ids:
    openiti: 0245MuhammadIbnHabib.Muhabbar
  sources:
    - work: kahhala
      at: 9/174
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "119"
      for:
        - name
        - author
    - work: zirikli
      at: ابن حبيب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-munammaq
  name:
    ar: المنمق في أخبار قريش
    en: al-Munammaq fi Akhbar Quraysh
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - المنمق
  editions:
    - shamela: 12212
      editor: خورشيد أحمد فاروق
      publisher: عالم الكتب
      place: بيروت
      year: 1405/1985
  ids:
    openiti: 0245MuhammadIbnHabib.MunammaqFiAkhbarQuraysh
  sources:
    - work: ibn-al-nadim
      at: "119"
      for:
        - author
    - work: zirikli
      at: ابن حبيب
      for:
        - author
  review:
    status: model-labelled

- id: asma-al-mughtalin-min-al-ashraf
  name:
    ar: أسماء المغتالين من الأشراف وأسماء من قتل من الشعراء
    en: Asma al-Mughtalin min al-Ashraf
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - أسماء المغتالين
  editions:
    - shamela: 950
      editor: عبد السلام هارون
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1393
  sources:
    - work: shamela
      at: "950"
      for:
        - author
  review:
    status: model-labelled

- id: alqab-al-shuara
  name:
    ar: ألقاب الشعراء ومن يعرف منهم بأمه
    en: Alqab al-Shu'ara
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 990
      editor: عبد السلام هارون
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1393
  sources:
    - work: ibn-al-nadim
      at: "119"
      for:
        - author
  review:
    status: model-labelled

- id: ummahat-al-nabi
  name:
    ar: أمهات النبي
    en: Ummahat al-Nabi
  genres:
    - genealogy
    - sira
  prominence: 1
  editions:
    - shamela: 26929
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
      year: 1416/1996
  ids:
    openiti: 0245MuhammadIbnHabib.UmmahatNabi
  sources:
    - work: hadiyya
      at: 2/14
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "119"
      for:
        - name
        - author
    - work: zirikli
      at: ابن حبيب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kuna-al-shuara
  name:
    ar: كنى الشعراء ومن غلبت كنيته على اسمه
    en: Kuna al-Shu'ara
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 988
      editor: عبد السلام هارون
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1393
  sources:
    - work: ibn-al-nadim
      at: "119"
      for:
        - author
  review:
    status: model-labelled

- id: mukhtalif-al-qabail-wa-mutalifuha
  name:
    ar: مختلف القبائل ومؤتلفها
    en: Mukhtalif al-Qaba'il wa-Mu'talifuha
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 26540
      editor: إبراهيم الأبياري
      publisher: دار الكتب الإسلامية
  ids:
    openiti: 0245MuhammadIbnHabib.MukhtalafQabail
  sources:
    - work: hadiyya
      at: 2/14
      for:
        - author
    - work: zirikli
      at: ابن حبيب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: man-nusiba-ila-ummihi-min-al-shuara
  name:
    ar: من نسب إلى أمه من الشعراء
    en: Man Nusiba ila Ummihi min al-Shu'ara
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 959
      editor: عبد السلام هارون
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1393
  ids:
    openiti: 0245MuhammadIbnHabib.ManNusibaLiUmmihi
  sources:
    - work: zirikli
      at: ابن حبيب
      for:
        - name
        - author
    - work: openiti
      at: 0245MuhammadIbnHabib.ManNusibaLiUmmihi
      for:
        - author
    - work: shamela
      at: "959"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khalq-al-insan-li-muhammad-ibn-habib-al-baghdadi
  name:
    ar: خلق الإنسان لمحمد بن حبيب البغدادي
    en: Khalq al-Insan li-Muhammad ibn Habib al-Baghdadi
  genres:
    - philology
  prominence: 2
  ids:
    openiti: 0245MuhammadIbnHabib.KhalqInsan
  sources:
    - work: zirikli
      at: ابن حبيب
      for:
        - name
        - author
    - work: openiti
      at: 0245MuhammadIbnHabib.KhalqInsan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqaid-jarir-wa-l-farazdaq-muhammad-ibn-habib
  name:
    ar: نقائض جرير والفرزدق لمحمد بن حبيب البغدادي
    en: Naqa'id Jarir wa-l-Farazdaq li-Muhammad ibn Habib al-Baghdadi
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 9/174
      for:
        - name
        - author
    - work: hadiyya
      at: 2/14
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith-muhammad-ibn-habib
  name:
    ar: غريب الحديث لمحمد بن حبيب البغدادي
    en: Gharib al-Hadith li-Muhammad ibn Habib al-Baghdadi
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 9/174
      for:
        - name
        - author
    - work: hadiyya
      at: 2/14
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shuara-wa-ansabuhum
  name:
    ar: الشعراء وأنسابهم
    en: al-Shu'ara wa-Ansabuhum
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/14
      for:
        - name
        - author
    - work: tdv
      at: muhammed-b-habib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ummahat-ayan-bani-abd-al-muttalib
  name:
    ar: أمهات أعيان بني عبد المطلب
    en: Ummahat A'yan Bani Abd al-Muttalib
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/14
      for:
        - name
        - author
    - work: idah
      at: 1/127
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alqab-al-namir-wa-rabia-wa-mudar
  name:
    ar: ألقاب النمر وربيعة ومضر
    en: Alqab al-Namir wa-Rabi'a wa-Mudar
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/14
      for:
        - name
        - author
    - work: idah
      at: 1/122
      for:
        - name
        - author
  review:
    status: model-labelled
