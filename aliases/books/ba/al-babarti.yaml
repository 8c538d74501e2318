- id: al-inaya-sharh-al-hidaya
  name:
    ar: العناية شرح الهداية
    en: al-Inaya Sharh al-Hidaya
    translit: al-ʻInāyah sharḥ al-Hidāyah
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - العناية
  editions:
    - shamela: 9403
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1389/1970
      volumes: 10
  relations:
    commentary-on:
      - al-hidaya-al-marghinani
  ids:
    openiti: 0786IbnMuhammadBabarti.CinayaSharhHidaya
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - name
        - author
    - work: kahhala
      at: 11/298
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rudud-wa-al-nuqud
  name:
    ar: الردود والنقود شرح مختصر ابن الحاجب
    en: al-Rudud wa-l-Nuqud
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 17881
      publisher: مكتبة الرشد
      year: 1426/2005
      volumes: 2
  relations:
    commentary-on:
      - mukhtasar-al-muntaha
  ids:
    openiti: 0786IbnMuhammadBabarti.SharhMukhtasarIbnHajib
  sources:
    - work: kashf
      at: 2/1854
      for:
        - author
  review:
    status: model-labelled

- id: sharh-wasiyyat-abi-hanifa-li-al-babarti
  name:
    ar: شرح وصية أبي حنيفة للبابرتي
    en: Sharh Wasiyyat Abi Hanifa li-l-Babarti
    translit: Sharḥ Waṣīyat Abī Ḥanīfah lil-Bābartī
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - wasiyyat-abi-hanifa
  ids:
    openiti: 0786IbnMuhammadBabarti.SharhWasiyyatAbiHanifa
  sources:
    - work: openiti
      at: 0786IbnMuhammadBabarti.SharhWasiyyatAbiHanifa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukat-al-zarifa
  name:
    ar: النكت الظريفة في ترجيح مذهب أبي حنيفة
    en: al-Nukat al-Zarifa fi Tarjih Madhhab Abi Hanifa
    translit: al-Nukat al-ẓarīfah fī tarjīḥ madhhab Abī Ḥanīfah
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1977
      for:
        - name
        - author
    - work: hadiyya
      at: 2/171
      for:
        - author
      says:
        name: النكت الظريفة في ترجيح مذهب الامام أبي حنيفة
  review:
    status: model-labelled

- id: tuhfat-al-abrar-fi-sharh-mashariq-al-anwar
  name:
    ar: تحفة الأبرار في شرح مشارق الأنوار
    en: Tuhfat al-Abrar fi Sharh Mashariq al-Anwar
    translit: Tuḥfat al-abrār fī sharḥ Mashāriq al-anwār
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - mashariq-al-anwar-al-saghani
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - name
        - author
    - work: kahhala
      at: 11/298
      for:
        - name
        - author
  review:
    status: model-labelled
