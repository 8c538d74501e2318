- id: majaz-al-quran
  name:
    ar: مجاز القرآن
    en: Majaz al-Qur'an
    translit: Majāz al-Qurʼān
  genres:
    - quranic-sciences
    - tafsir
  prominence: 3
  editions:
    - shamela: 23630
      editor: محمد فواد سزگين
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1381
  ids:
    openiti: 0209AbuCubayda.MajazQuran
  sources:
    - work: idah
      at: 2/428
      for:
        - name
        - author
    - work: hadiyya
      at: 2/466
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "59"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqaid-jarir-wa-al-farazdaq
  name:
    ar: نقائض جرير والفرزدق
    en: Naqa'id Jarir wa-l-Farazdaq
    translit: Naqāʼiḍ Jarīr wa-al-Farazdaq
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - النقائض
    popular-name:
      - شرح نقائض جرير والفرزدق
    english-gloss:
      - The Flytings of Jarir and al-Farazdaq
  editions:
    - shamela: 13609
  ids:
    openiti: 0209AbuCubayda.SharhNaqaidJarir
  sources:
    - work: kashf
      at: 2/1973
      for:
        - author
    - work: hadiyya
      at: 2/467
      for:
        - name
        - author
    - work: kahhala
      at: 12/309
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "59"
      for:
        - author
  review:
    status: model-labelled

- id: al-khayl-abu-ubayda-mamar-ibn-al-muthanna
  name:
    ar: الخيل
    en: al-Khayl
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 790
  ids:
    openiti: 0209AbuCubayda.Khayl
  sources:
    - work: idah
      at: 2/293
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "59"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dibaj-abu-ubayda-mamar-ibn-al-muthanna
  name:
    ar: الديباج
    en: al-Dibaj
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 636
  ids:
    openiti: 0209AbuCubayda.Dibaj
  sources:
    - work: kashf
      at: 1/762
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "59"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqaqa-wa-al-barara
  name:
    ar: العققة والبررة
    en: al-Aqaqa wa-l-Barara
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 991
  sources:
    - work: idah
      at: 2/314
      for:
        - author
    - work: hadiyya
      at: 2/467
      for:
        - author
  review:
    status: model-labelled

- id: kitab-al-farq-li-abi-ubayda-mamar-ibn-al-muthanna
  name:
    ar: كتاب الفرق لأبي عبيدة معمر بن المثنى
    en: Kitab al-Farq li-Abi Ubayda Ma'mar ibn al-Muthanna
    translit: Kitāb al-Farq li-Abī ʻUbaydah Maʻmar ibn al-Muthanná
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1446
      for:
        - name
        - author
    - work: hadiyya
      at: 2/467
      for:
        - name
        - author
    - work: tdv
      at: mamer-b-musenna
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-qudat-al-basra
  name:
    ar: أخبار قضاة البصرة
    en: Akhbar Qudat al-Basra
    translit: Akhbār quḍāt al-Baṣrah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/29
      for:
        - name
        - author
    - work: hadiyya
      at: 2/466
      for:
        - name
        - author
    - work: kahhala
      at: 12/309
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khawarij-al-bahrayn-wa-al-yamama
  name:
    ar: خوارج البحرين واليمامة
    en: Khawarij al-Bahrayn wa-l-Yamama
    translit: Khawārij al-Baḥrayn wa-al-Yamāmah
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/725
      for:
        - name
        - author
    - work: hadiyya
      at: 2/466
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqatil-al-fursan-abu-ubayda-mamar-ibn-al-muthanna
  name:
    ar: مقاتل الفرسان لأبي عبيدة معمر بن المثنى
    en: Maqatil al-Fursan li-Abi Ubayda Ma'mar ibn al-Muthanna
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 12/309
      for:
        - name
        - author
    - work: hadiyya
      at: 2/467
      for:
        - name
        - author
    - work: tdv
      at: mamer-b-musenna
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irab-al-quran-abu-ubayda-mamar-ibn-al-muthanna
  name:
    ar: إعراب القرآن لأبي عبيدة معمر بن المثنى
    en: I'rab al-Qur'an li-Abi Ubayda Ma'mar ibn al-Muthanna
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/466
      for:
        - name
        - author
    - work: tdv
      at: mamer-b-musenna
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqtal-uthman-abu-ubayda-mamar-ibn-al-muthanna
  name:
    ar: مقتل عثمان لأبي عبيدة معمر بن المثنى
    en: Maqtal Uthman li-Abi Ubayda Ma'mar ibn al-Muthanna
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/467
      for:
        - name
        - author
    - work: kashf
      at: 2/1794
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shir-wa-l-shuara-abu-ubayda-mamar-ibn-al-muthanna
  name:
    ar: الشعر والشعراء لأبي عبيدة معمر بن المثنى
    en: al-Shi'r wa-l-Shu'ara li-Abi Ubayda Ma'mar ibn al-Muthanna
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/467
      for:
        - name
        - author
    - work: idah
      at: 2/306
      for:
        - name
        - author
  review:
    status: model-labelled

- id: buyutat-al-arab-abu-ubayda-mamar-ibn-al-muthanna
  name:
    ar: بيوتات العرب لأبي عبيدة معمر بن المثنى
    en: Buyutat al-Arab li-Abi Ubayda Ma'mar ibn al-Muthanna
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/466
      for:
        - name
        - author
    - work: kashf
      at: 1/265
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jam-wa-l-tathniya-abu-ubayda-mamar-ibn-al-muthanna
  name:
    ar: الجمع والتثنية لأبي عبيدة معمر بن المثنى
    en: al-Jam wa-l-Tathniya li-Abi Ubayda Ma'mar ibn al-Muthanna
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/466
      for:
        - name
        - author
    - work: kashf
      at: 1/600
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-aws-wa-l-khazraj-abu-ubayda-mamar-ibn-al-muthanna
  name:
    ar: كتاب الأوس والخزرج لأبي عبيدة معمر بن المثنى
    en: Kitab al-Aws wa-l-Khazraj li-Abi Ubayda Ma'mar ibn al-Muthanna
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/466
      for:
        - name
        - author
    - work: kashf
      at: 2/1400
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lusus-al-arab-abu-ubayda-mamar-ibn-al-muthanna
  name:
    ar: لصوص العرب لأبي عبيدة معمر بن المثنى
    en: Lusus al-Arab li-Abi Ubayda Ma'mar ibn al-Muthanna
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/467
      for:
        - name
        - author
    - work: kashf
      at: 2/1550
      for:
        - name
        - author
  review:
    status: model-labelled
