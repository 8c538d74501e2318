- id: jamharat-al-lugha
  name:
    ar: جمهرة اللغة
    en: Jamharat al-Lugha
    translit: Jamharat al-lughah
  genres:
    - dictionaries
  prominence: 3
  aliases:
    short-title:
      - الجمهرة
  editions:
    - shamela: 7032
      editor: رمزي منير بعلبكي
      publisher: دار العلم للملايين
      place: بيروت
      year: 1987 CE
  ids:
    openiti: 0321IbnDuraydAzdi.JamharatLugha
  sources:
    - work: kashf
      at: 2/1409
      for:
        - author
    - work: hadiyya
      at: 2/32
      for:
        - name
        - author
    - work: kahhala
      at: 9/189
      for:
        - name
        - author
    - work: zirikli
      at: ابن دريد
      for:
        - author
  review:
    status: model-labelled

- id: al-ishtiqaq-ibn-durayd
  name:
    ar: الاشتقاق
    en: al-Ishtiqaq
  genres:
    - philology
    - genealogy
  prominence: 2
  editions:
    - shamela: 9211
      editor: عبد السلام محمد هارون
      publisher: دار الجيل
      place: بيروت
      year: 1411/1991
  ids:
    openiti: 0321IbnDuraydAzdi.Ishtiqaq
  sources:
    - work: hadiyya
      at: 2/32
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "67"
      for:
        - name
        - author
    - work: zirikli
      at: ابن دريد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqsurat-ibn-durayd
  name:
    ar: مقصورة ابن دريد
    en: Maqsurat Ibn Durayd
  genres:
    - poetry
  prominence: 2
  aliases:
    popular-name:
      - المقصورة الدريدية
  sources:
    - work: kashf
      at: 2/1807
      for:
        - name
        - author
    - work: zirikli
      at: ابن دريد
      for:
        - author
  review:
    status: model-labelled

- id: al-fawaid-wa-al-akhbar-ibn-durayd
  name:
    ar: الفوائد والأخبار
    en: al-Fawa'id wa-l-Akhbar
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 26986
      editor: إبراهيم صالح
      publisher: مؤسسة الرسالة
      year: 1407/1986
  ids:
    openiti: 0321IbnDuraydAzdi.FawaidWaAkhbar
  sources:
    - work: openiti
      at: 0321IbnDuraydAzdi.FawaidWaAkhbar
      for:
        - author
    - work: shamela
      at: "26986"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujtana-ibn-durayd
  name:
    ar: المجتنى
    en: al-Mujtana
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 13665
  ids:
    openiti: 0321IbnDuraydAzdi.Mujtana
  sources:
    - work: ibn-al-nadim
      at: "67"
      for:
        - name
        - author
    - work: zirikli
      at: ابن دريد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-matar-wa-al-sahab
  name:
    ar: المطر والسحاب
    en: al-Matar wa-l-Sahab
  genres:
    - literature
  prominence: 1
  aliases:
    full-title:
      - وصف المطر والسحاب وما نعتته العرب الرواد من البقاع
  editions:
    - shamela: 593
  ids:
    openiti: 0321IbnDuraydAzdi.MatarWaSahab
  sources:
    - work: openiti
      at: 0321IbnDuraydAzdi.MatarWaSahab
      for:
        - author
    - work: shamela
      at: "593"
      for:
        - author
  review:
    status: model-labelled

- id: al-malahin-ibn-durayd
  name:
    ar: الملاحن
    en: al-Malahin
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 29605
      editor: عبد الحفيظ فرغلي علي قرني
      publisher: دار الجيل
      place: بيروت
      year: 1417/1996
      volumes: 1
  ids:
    openiti: 0321IbnDuraydAzdi.Malahin
  sources:
    - work: kashf
      at: 2/1462
      for:
        - name
        - author
    - work: hadiyya
      at: 2/32
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "67"
      for:
        - name
        - author
    - work: zirikli
      at: ابن دريد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taliq-min-amali-ibn-durayd
  name:
    ar: تعليق من أمالي ابن دريد
    en: Ta'liq min Amali Ibn Durayd
  genres:
    - literature
  prominence: 1
  aliases:
    short-title:
      - أمالي ابن دريد
  editions:
    - shamela: 26237
      editor: السيد مصطفى السنوسي
      publisher: المجلس الوطني للثقافة والفنون والآداب
      place: الكويت
      volumes: 1
  ids:
    openiti: 0321IbnDuraydAzdi.TacliqMinAmali
  sources:
    - work: openiti
      at: 0321IbnDuraydAzdi.TacliqMinAmali
      for:
        - author
    - work: shamela
      at: "26237"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsur-wa-al-mamdud-li-ibn-durayd
  name:
    ar: المقصور والممدود لابن دريد
    en: al-Maqsur wa-l-Mamdud li-Ibn Durayd
    translit: al-Maqṣūr wa-al-mamdūd li-Ibn Durayd
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/32
      for:
        - name
        - author
    - work: kahhala
      at: 9/189
      for:
        - name
        - author
    - work: zirikli
      at: ابن دريد
      for:
        - name
        - author
    - work: tdv
      at: ibn-dureyd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sifat-al-sarj-wa-al-lijam
  name:
    ar: صفة السرج واللجام
    en: Sifat al-Sarj wa-l-Lijam
    translit: Ṣifat al-sarj wa-al-lijām
  genres:
    - philology
  prominence: 2
  sources:
    - work: zirikli
      at: ابن دريد
      for:
        - name
        - author
    - work: tdv
      at: ibn-dureyd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-katib-li-ibn-durayd
  name:
    ar: أدب الكاتب لابن دريد
    en: Adab al-Katib li-Ibn Durayd
    translit: Adab al-kātib li-Ibn Durayd
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/32
      for:
        - name
        - author
    - work: kahhala
      at: 9/189
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-ibn-durayd
  name:
    ar: ديوان ابن دريد
    en: Diwan Ibn Durayd
    translit: Dīwān Ibn Durayd
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0321IbnDuraydAzdi.Diwan
  sources:
    - work: openiti
      at: 0321IbnDuraydAzdi.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-quran-ibn-durayd
  name:
    ar: غريب القرآن لابن دريد
    en: Gharib al-Qur'an li-Ibn Durayd
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/189
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqwim-al-lisan-ibn-durayd
  name:
    ar: تقويم اللسان لابن دريد
    en: Taqwim al-Lisan li-Ibn Durayd
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/32
      for:
        - name
        - author
  review:
    status: model-labelled
