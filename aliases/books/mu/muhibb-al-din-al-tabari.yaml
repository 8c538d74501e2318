- id: al-riyad-al-nadira
  name:
    ar: الرياض النضرة في مناقب العشرة
    en: al-Riyad al-Nadira
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الرياض النضرة
  editions:
    - shamela: 8657
      publisher: دار الكتب العلمية
      volumes: 4
  ids:
    openiti: 0694MuhibbDinTabari.RiyadNadira
  sources:
    - work: kashf
      at: 1/937
      for:
        - author
    - work: hadiyya
      at: 1/101
      for:
        - author
    - work: kahhala
      at: 1/298
      for:
        - author
    - work: zirikli
      at: محب الدين الطبري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhakhair-al-uqba
  name:
    ar: ذخائر العقبى في مناقب ذوي القربى
    en: Dhakha'ir al-Uqba
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - ذخائر العقبى
  editions:
    - shamela: 1001
      year: 1356
  ids:
    openiti: 0694MuhibbDinTabari.Dhakhair
  sources:
    - work: kashf
      at: 1/821
      for:
        - name
        - author
    - work: hadiyya
      at: 1/101
      for:
        - name
        - author
    - work: zirikli
      at: محب الدين الطبري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-siyar-sayyid-al-bashar
  name:
    ar: خلاصة سير سيد البشر
    en: Khulasat Siyar Sayyid al-Bashar
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 6583
      editor: طلال بن جميل الرفاعي
      publisher: مكتبة نزار مصطفى الباز
      place: مكة المكرمة
      year: 1418/1997
  ids:
    openiti: 0694MuhibbDinTabari.KhulasatSiyar
  sources:
    - work: kashf
      at: 1/718
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-simt-al-thamin
  name:
    ar: السمط الثمين في مناقب أمهات المؤمنين
    en: al-Simt al-Thamin fi Manaqib Ummahat al-Mu'minin
    translit: al-Simṭ al-thamīn fī manāqib ummahāt al-muʼminīn
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0694MuhibbDinTabari.SimtThamin
  sources:
    - work: kashf
      at: 2/1002
      for:
        - name
        - author
    - work: hadiyya
      at: 1/101
      for:
        - author
      says:
        name: السمط الثمين في مناقب أم المؤمنين
    - work: kahhala
      at: 1/298
      for:
        - name
        - author
    - work: zirikli
      at: محب الدين الطبري
      for:
        - name
        - author
    - work: tdv
      at: muhibbuddin-et-taberi
      for:
        - name
        - author
    - work: openiti
      at: 0694MuhibbDinTabari.SimtThamin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qira-li-qasid-umm-al-qura
  name:
    ar: القرى لقاصد أم القرى
    en: al-Qira li-Qasid Umm al-Qura
    translit: al-Qirá li-qāṣid Umm al-Qurá
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/1317
      for:
        - name
        - author
    - work: hadiyya
      at: 1/101
      for:
        - name
        - author
    - work: zirikli
      at: محب الدين الطبري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqrib-al-maram
  name:
    ar: تقريب المرام في غريب القاسم بن سلام
    en: Taqrib al-Maram fi Gharib al-Qasim ibn Sallam
    translit: Taqrīb al-marām fī Gharīb al-Qāsim ibn Sallām
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: kashf
      at: 1/465
      for:
        - name
        - author
    - work: hadiyya
      at: 1/101
      for:
        - name
        - author
    - work: kahhala
      at: 1/298
      for:
        - name
        - author
    - work: tdv
      at: muhibbuddin-et-taberi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-ihkam
  name:
    ar: غاية الإحكام في أحاديث الأحكام
    en: Ghayat al-Ihkam fi Ahadith al-Ahkam
    translit: Ghāyat al-iḥkām fī aḥādīth al-aḥkām
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/101
      for:
        - author
    - work: kahhala
      at: 1/298
      for:
        - author
  review:
    status: model-labelled

- id: al-tiraz-al-mudhhab
  name:
    ar: الطراز المذهب في تلخيص المهذب
    en: al-Tiraz al-Mudhhab fi Talkhis al-Muhadhdhab
    translit: al-Ṭirāz al-mudhhab fī talkhīṣ al-Muhadhdhab
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - al-muhadhdhab
  sources:
    - work: hadiyya
      at: 1/101
      for:
        - author
    - work: tdv
      at: muhibbuddin-et-taberi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-tanbih
  name:
    ar: تحرير التنبيه لكل طالب نبيه
    en: Tahrir al-Tanbih li-Kull Talib Nabih
    translit: Taḥrīr al-Tanbīh li-kull ṭālib nabīh
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    abridgement-of:
      - al-tanbih-al-shirazi
  sources:
    - work: hadiyya
      at: 1/101
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muharrar-li-l-malik-al-muzaffar
  name:
    ar: المحرر للملك المظفر
    en: al-Muharrar li-l-Malik al-Muzaffar
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/101
      for:
        - name
        - author
    - work: kashf
      at: 2/1613
      for:
        - name
        - author
    - work: tdv
      at: muhibbuddin-et-taberi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istiqsa-al-bayan-fi-masalat-al-shadharwan
  name:
    ar: استقصاء البيان في مسألة الشاذروان
    en: Istiqsa al-Bayan fi Mas'alat al-Shadharwan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/101
      for:
        - author
      says:
        name: استقصاء البيان في احكام الشادروان
    - work: kashf
      at: 1/79
      for:
        - author
  review:
    status: model-labelled

- id: awatif-al-nusra-fi-tafdil-al-tawaf-ala-al-umra
  name:
    ar: عواطف النصرة في تفضيل الطواف على العمرة
    en: Awatif al-Nusra fi Tafdil al-Tawaf ala al-Umra
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/101
      for:
        - name
        - author
    - work: kashf
      at: 2/1178
      for:
        - name
        - author
  review:
    status: model-labelled
