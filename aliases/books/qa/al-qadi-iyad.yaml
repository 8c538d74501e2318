- id: al-shifa-qadi-iyad
  name:
    ar: الشفا بتعريف حقوق المصطفى
    en: al-Shifa bi-Ta'rif Huquq al-Mustafa
    translit: al-Shifā bi-taʻrīf ḥuqūq al-Muṣṭafá
  genres:
    - sira
  prominence: 5
  aliases:
    short-title:
      - الشفا
      - الشفاء
    popular-name:
      - الشفاء بتعريف حقوق المصطفى
      - شفاء شريف
    english-title:
      - Muhammad, Messenger of Allah
    english-gloss:
      - Healing by the Recognition of the Rights of the Chosen One
      - The Remedy by the Recognition of the Rights of the Chosen One
  translations:
    - language: tr
      title: Şifâ-i Şerîf
    - language: ur
      title: شفا شریف
  editions:
    - shamela: 1753
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1399/1979
      volumes: 2
      canonical: true
      reason: Keeps the chains that the other row omits, and carries al-Shumunni's gloss.
    - shamela: 23645
      publisher: دار الفيحاء
      place: عمّان
      year: 1407/1986
      volumes: 2
  ids:
    openiti: 0544QadiCiyad.Shifa
  sources:
    - work: kashf
      at: 2/1054
      for:
        - name
        - author
    - work: hadiyya
      at: 1/805
      for:
        - name
        - author
    - work: kahhala
      at: 8/16
      for:
        - name
        - author
    - work: zirikli
      at: القاضي عياض
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikmal-al-mulim
  name:
    ar: إكمال المعلم بفوائد مسلم
    en: Ikmal al-Mu'lim
    translit: Ikmāl al-Muʻlim bi-fawāʼid Muslim
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - إكمال المعلم
  editions:
    - shamela: 122406
      editor: يحيى إسماعيل
      publisher: دار الوفاء
      year: 1419/1998
      volumes: 8
  relations:
    commentary-on:
      - sahih-muslim
    continuation-of:
      - al-mulim-bi-fawaid-muslim
  ids:
    openiti: 0544QadiCiyad.IkmalMuclim
  sources:
    - work: hadiyya
      at: 1/805
      for:
        - author
  review:
    status: model-labelled

- id: tartib-al-madarik
  name:
    ar: ترتيب المدارك وتقريب المسالك
    en: Tartib al-Madarik
    translit: Tartīb al-madārik wa-taqrīb al-masālik
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - ترتيب المدارك
  editions:
    - shamela: 31215
      publisher: وزارة الأوقاف والشؤون الإسلامية
      volumes: 8
      canonical: true
      reason: The eight-volume Moroccan edition, the one usually cited.
    - shamela: 31316
      editor: أحمد بكير
  ids:
    openiti: 0544QadiCiyad.TartibMadarik
  sources:
    - work: kashf
      at: 1/395
      for:
        - name
        - author
    - work: hadiyya
      at: 1/805
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashariq-al-anwar-qadi-iyad
  name:
    ar: مشارق الأنوار على صحاح الآثار
    en: Mashariq al-Anwar ala Sihah al-Athar
    translit: Mashāriq al-anwār ʻalá ṣiḥāḥ al-āthār
  genres:
    - dictionaries
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - مشارق الأنوار
  editions:
    - shamela: 10527
      canonical: true
      reason: The old Moroccan printing, long the one cited.
    - shamela: 10554
      editor: الشامي
    - shamela: 10005
      publisher: دار عطاءات العلم
  ids:
    openiti: 0544QadiCiyad.MashariqAnwar
  sources:
    - work: kashf
      at: 2/1687
      for:
        - name
        - author
    - work: hadiyya
      at: 1/805
      for:
        - author
    - work: kahhala
      at: 8/16
      for:
        - name
        - author
    - work: zirikli
      at: القاضي عياض
      for:
        - author
  review:
    status: model-labelled

- id: al-ilma
  name:
    ar: الإلماع إلى معرفة أصول الرواية وتقييد السماع
    en: al-Ilma
    translit: al-Ilmāʻ ilá maʻrifat uṣūl al-riwāyah wa-taqyīd al-samāʻ
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الإلماع
  editions:
    - shamela: 6030
      editor: السيد أحمد صقر
      publisher: دار التراث
  ids:
    openiti: 0544QadiCiyad.IlmacIlaMacrifa
  sources:
    - work: kahhala
      at: 8/16
      for:
        - author
    - work: zirikli
      at: القاضي عياض
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanbihat-al-mustanbata
  name:
    ar: التنبيهات المستنبطة على الكتب المدونة والمختلطة
    en: al-Tanbihat al-Mustanbata
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - التنبيهات المستنبطة
  editions:
    - shamela: 14253
      editor: محمد الوثيق وعبد النعيم حميتي
      publisher: دار ابن حزم
      place: بيروت
      year: 1432/2011
      volumes: 3
  relations:
    commentary-on:
      - al-mudawwana
  ids:
    openiti: 0544QadiCiyad.TanbihatMustanbita
  sources:
    - work: hadiyya
      at: 1/805
      for:
        - author
  review:
    status: model-labelled

- id: al-ghunya-fi-shuyukh-al-qadi-iyad
  name:
    ar: الغنية في شيوخ القاضي عياض
    en: al-Ghunya fi Shuyukh al-Qadi Iyad
  genres:
    - biography
    - bibliography
  prominence: 2
  aliases:
    full-title:
      - الغنية فهرست شيوخ القاضي عياض
  editions:
    - shamela: 26463
      editor: ماهر زهير جرار
      publisher: دار الغرب الإسلامي
      year: 1402/1982
  ids:
    openiti: 0544QadiCiyad.Ghunya
  sources:
    - work: hadiyya
      at: 1/805
      for:
        - author
  review:
    status: model-labelled

- id: bughyat-al-raid
  name:
    ar: بغية الرائد لما تضمنه حديث أم زرع من الفوائد
    en: Bughyat al-Ra'id
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 106
      editor: أبو داود أيمن بن حامد بن نصير الدسوقي
      publisher: دار الذخائر
      year: 1439/2018
  sources:
    - work: kashf
      at: 1/248
      for:
        - name
        - author
    - work: hadiyya
      at: 1/805
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilam-bi-hudud-qawaid-al-islam
  name:
    ar: الإعلام بحدود قواعد الإسلام
    en: al-I'lam bi-Hudud Qawa'id al-Islam
    translit: al-Iʻlām bi-ḥudūd qawāʻid al-Islām
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: zirikli
      at: القاضي عياض
      for:
        - name
        - author
    - work: tdv
      at: kadi-iyaz
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uyun-al-sitta
  name:
    ar: العيون الستة في أخبار سبتة
    en: al-Uyun al-Sitta fi Akhbar Sabta
    translit: al-ʻUyūn al-sittah fī akhbār Sabtah
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - الفنون الستة في أخبار سبتة
  sources:
    - work: kashf
      at: 2/1186
      for:
        - name
        - author
    - work: hadiyya
      at: 1/805
      for:
        - name
        - author
    - work: kahhala
      at: 8/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-al-katib-wa-bughyat-al-talib
  name:
    ar: غنية الكاتب وبغية الطالب
    en: Ghunyat al-Katib wa-Bughyat al-Talib
    translit: Ghunyat al-kātib wa-bughyat al-ṭālib
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1211
      for:
        - name
        - author
    - work: hadiyya
      at: 1/805
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-tarikh-al-qadi-iyad
  name:
    ar: جامع التاريخ للقاضي عياض
    en: Jami al-Tarikh li-l-Qadi Iyad
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/805
      for:
        - name
        - author
    - work: kashf
      at: 1/538
      for:
        - name
        - author
  review:
    status: model-labelled
