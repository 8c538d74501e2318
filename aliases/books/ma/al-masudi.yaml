- id: muruj-al-dhahab
  name:
    ar: مروج الذهب ومعادن الجوهر
    en: Muruj al-Dhahab
    translit: Murūj al-dhahab wa-maʻādin al-jawhar
  genres:
    - history
    - geography
  prominence: 4
  aliases:
    short-title:
      - مروج الذهب
    popular-name:
      - تاريخ المسعودي
    english-title:
      - The Meadows of Gold
      - Meadows of Gold and Mines of Gems
  translations:
    - language: fr
      title: Les Prairies d'or
    - language: de
      title: Bis zu den Grenzen der Erde
    - language: tr
      title: Altın Bozkırlar
    - language: ru
      title: Золотые копи и россыпи самоцветов
  editions:
    - editor: C. Barbier de Meynard and Pavet de Courteille
      place: Paris
      year: 1861-1877 CE
      volumes: 9
    - editor: Charles Pellat
      publisher: الجامعة اللبنانية
      place: بيروت
      volumes: 7
  ids:
    openiti: 0346Mascudi.MurujDhahab
  sources:
    - work: kashf
      at: 2/1658
      for:
        - name
        - author
    - work: hadiyya
      at: 1/680
      for:
        - name
        - author
    - work: kahhala
      at: 7/80
      for:
        - name
        - author
    - work: zirikli
      at: المسعودي
      for:
        - author
    - work: fihrist
      at: work_289
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanbih-wa-al-ishraf
  name:
    ar: التنبيه والإشراف
    en: al-Tanbih wa-l-Ishraf
  genres:
    - history
    - geography
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Notification and Verification
  translations:
    - language: fr
      title: Le Livre de l'avertissement et de la revision
  editions:
    - shamela: 23718
      editor: عبد الله إسماعيل الصاوي
      publisher: دار الصاوي
      place: القاهرة
  ids:
    openiti: 0346Mascudi.TanbihWaIshraf
  sources:
    - work: kashf
      at: 1/493
      for:
        - name
        - author
    - work: hadiyya
      at: 1/679
      for:
        - name
        - author
    - work: kahhala
      at: 7/80
      for:
        - name
        - author
    - work: zirikli
      at: المسعودي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-al-zaman
  name:
    ar: أخبار الزمان
    en: Akhbar al-Zaman
  attribution: disputed
  attribution_note: The printed book of marvels is generally held not to be al-Mas'udi's lost history of this title.
  genres:
    - history
  prominence: 2
  translations:
    - language: fr
      title: L'Abrégé des merveilles
  editions:
    - shamela: 8620
      publisher: دار الأندلس
      place: بيروت
      year: 1416/1996
  sources:
    - work: kashf
      at: 1/27
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqalat-fi-usul-al-diyanat
  name:
    ar: المقالات في أصول الديانات
    en: al-Maqalat fi Usul al-Diyanat
    translit: al-Maqālāt fī uṣūl al-diyānāt
  genres:
    - sects
  prominence: 2
  sources:
    - work: kashf
      at: 2/1782
      for:
        - name
        - author
    - work: hadiyya
      at: 1/680
      for:
        - name
        - author
    - work: kahhala
      at: 7/80
      for:
        - name
        - author
    - work: tdv
      at: mesudi-ali-b-huseyin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhakhair-al-ulum-wa-ma-kana
  name:
    ar: ذخائر العلوم وما كان في سالف الدهور
    en: Dhakha'ir al-Ulum wa-ma Kana fi Salif al-Duhur
    translit: Dhakhāʼir al-ʻulūm wa-mā kāna fī sālif al-duhūr
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/822
      for:
        - author
    - work: hadiyya
      at: 1/679
      for:
        - author
    - work: tdv
      at: mesudi-ali-b-huseyin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rahat-al-arwah-fi-akhbar-al-muluk-wa-al-umam
  name:
    ar: راحة الأرواح في أخبار الملوك والأمم
    en: Rahat al-Arwah fi Akhbar al-Muluk wa-l-Umam
    translit: Rāḥat al-arwāḥ fī akhbār al-mulūk wa-al-umam
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/829
      for:
        - author
      says:
        name: راحه الأرواح
    - work: hadiyya
      at: 1/679
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibana-fi-usul-al-diyana-li-al-masudi
  name:
    ar: الإبانة في أصول الديانة للمسعودي
    en: al-Ibana fi Usul al-Diyana li-l-Mas'udi
    translit: al-Ibānah fī uṣūl al-diyānah lil-Masʻūdī
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 1/166
      for:
        - author
    - work: hadiyya
      at: 1/679
      for:
        - author
      says:
        name: كتاب المعالي في الدرجات والإبانة في أصول الديانات
  review:
    status: model-labelled

- id: al-bayan-fi-asma-al-aimma
  name:
    ar: البيان في أسماء الأئمة
    en: al-Bayan fi Asma al-A'imma
    translit: al-Bayān fī asmāʼ al-aʼimmah
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 1/264
      for:
        - name
        - author
    - work: hadiyya
      at: 1/679
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awsat-fi-al-tarikh-li-al-masudi
  name:
    ar: الأوسط في التاريخ للمسعودي
    en: al-Awsat fi al-Tarikh li-l-Mas'udi
    translit: al-Awsaṭ fī al-tārīkh lil-Masʻūdī
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/202
      for:
        - name
        - author
    - work: hadiyya
      at: 1/679
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sirr-al-hayat-li-al-masudi
  name:
    ar: سر الحياة للمسعودي
    en: Sirr al-Hayat li-l-Mas'udi
    translit: Sirr al-ḥayāh lil-Masʻūdī
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kashf
      at: 2/987
      for:
        - name
        - author
    - work: hadiyya
      at: 1/679
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khazain-al-din-wa-sirr-al-alamin
  name:
    ar: خزائن الدين وسر العالمين
    en: Khaza'in al-Din wa-Sirr al-Alamin
  genres:
    - sects
  prominence: 1
  sources:
    - work: kahhala
      at: 7/80
      for:
        - author
      says:
        name: خزائن الملك وسر العالمين
    - work: hadiyya
      at: 1/679
      for:
        - author
      says:
        name: خزائن الملك وسر العالمين
    - work: kashf
      at: 1/704
      for:
        - author
      says:
        name: خزائن الملك وسر العالمين
  review:
    status: model-labelled

- id: al-qadaya-wa-l-tajarib
  name:
    ar: القضايا والتجارب
    en: al-Qadaya wa-l-Tajarib
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/679
      for:
        - name
        - author
    - work: kashf
      at: 2/1450
      for:
        - name
        - author
  review:
    status: model-labelled
