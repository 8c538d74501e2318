- id: misbah-al-zujaja-al-busiri
  name:
    ar: مصباح الزجاجة في زوائد ابن ماجه
    en: Misbah al-Zujaja
    translit: Miṣbāḥ al-zujājah fī zawāʼid Ibn Mājah
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - مصباح الزجاجة
      - زوائد ابن ماجه
  editions:
    - shamela: 5635
      editor: محمد المنتقى الكشناوي
      publisher: دار العربية
      place: بيروت
      year: 1403
      volumes: 4
  relations:
    selection-from:
      - sunan-ibn-majah
  ids:
    openiti: 0840ShihabDinBusiri.MisbahZujaja
  sources:
    - work: hadiyya
      at: 1/124
      for:
        - author
  review:
    status: model-labelled

- id: ithaf-al-khiyara
  name:
    ar: إتحاف الخيرة المهرة بزوائد المسانيد العشرة
    en: Ithaf al-Khiyara al-Mahara
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - إتحاف الخيرة المهرة
      - إتحاف الخيرة
  editions:
    - shamela: 21765
      publisher: دار الوطن
      place: الرياض
      year: 1420/1999
      volumes: 9
  ids:
    openiti: 0840ShihabDinBusiri.IthafKhayra
  sources:
    - work: kashf
      at: 1/6
      for:
        - author
    - work: idah
      at: 1/17
      for:
        - author
    - work: hadiyya
      at: 1/124
      for:
        - author
  review:
    status: model-labelled

- id: tuhfat-al-habib-li-al-habib-bi-al-zawaid-fi-al-targhib-wa-al-tarhib
  name:
    ar: تحفة الحبيب للحبيب بالزوائد في الترغيب والترهيب
    en: Tuhfat al-Habib li-l-Habib bi-l-Zawa'id fi al-Targhib wa-l-Tarhib
    translit: Tuḥfat al-ḥabīb lil-ḥabīb bi-al-zawāʼid fī al-Targhīb wa-al-tarhīb
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/124
      for:
        - name
        - author
    - work: idah
      at: 1/245
      for:
        - name
        - author
    - work: tdv
      at: busiri-ahmed-b-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled
