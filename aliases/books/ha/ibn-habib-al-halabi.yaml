- id: al-muqtafa-min-sirat-al-mustafa
  name:
    ar: المقتفى من سيرة المصطفى
    en: al-Muqtafa min Sirat al-Mustafa
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6582
      editor: مصطفى محمد حسين الذهبي
      publisher: دار الحديث
      place: القاهرة
      year: 1416/1996
  ids:
    openiti: 0779IbnHabibHalabi.MuqtafaMinSiratMustafa
  sources:
    - work: kashf
      at: 2/1794
      for:
        - author
    - work: hadiyya
      at: 1/287
      for:
        - author
  review:
    status: model-labelled

- id: nasim-al-saba
  name:
    ar: نسيم الصبا
    en: Nasim al-Saba
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 575
      publisher: مطبعة الجوائب
  ids:
    openiti: 0779IbnHabibHalabi.NasimSaba
  sources:
    - work: hadiyya
      at: 2/169
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durrat-al-aslak
  name:
    ar: درة الأسلاك في دولة الأتراك
    en: Durrat al-Aslak fi Dawlat al-Atrak
    translit: Durrat al-aslāk fī dawlat al-Atrāk
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/737
      for:
        - name
        - author
    - work: hadiyya
      at: 1/287
      for:
        - name
        - author
    - work: fihrist
      at: work_3069
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-murut
  name:
    ar: كشف المروط عن محاسن الشروط
    en: Kashf al-Murut an Mahasin al-Shurut
    translit: Kashf al-murūṭ ʻan maḥāsin al-shurūṭ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1495
      for:
        - name
        - author
    - work: hadiyya
      at: 1/287
      for:
        - name
        - author
    - work: tdv
      at: ibn-habib-el-halebi
      for:
        - name
        - author
    - work: fihrist
      at: work_7684
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-najm-al-thaqib
  name:
    ar: النجم الثاقب في أشرف المناقب
    en: al-Najm al-Thaqib fi Ashraf al-Manaqib
    translit: al-Najm al-thāqib fī ashraf al-manāqib
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 2/1930
      for:
        - name
        - author
    - work: hadiyya
      at: 1/287
      for:
        - name
        - author
    - work: tdv
      at: ibn-habib-el-halebi
      for:
        - name
        - author
    - work: fihrist
      at: work_6193
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-nabih
  name:
    ar: تذكرة النبيه في أيام المنصور وبنيه
    en: Tadhkirat al-Nabih fi Ayyam al-Mansur wa-Banih
    translit: Tadhkirat al-nabīh fī ayyām al-Manṣūr wa-banīh
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/287
      for:
        - name
        - author
    - work: idah
      at: 1/277
      for:
        - name
        - author
    - work: tdv
      at: ibn-habib-el-halebi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-sami-wa-al-qari-al-muntaqa
  name:
    ar: إرشاد السامع والقاري المنتقى من صحيح البخاري
    en: Irshad al-Sami wa-l-Qari al-Muntaqa min Sahih al-Bukhari
    translit: Irshād al-sāmiʻ wa-al-qārī al-muntaqá min Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-collections
  prominence: 2
  relations:
    selection-from:
      - sahih-al-bukhari
  sources:
    - work: kashf
      at: 1/64
      for:
        - name
        - author
    - work: hadiyya
      at: 1/287
      for:
        - name
        - author
    - work: kahhala
      at: 3/266
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqamat-al-wuhush
  name:
    ar: مقامة الوحوش
    en: Maqamat al-Wuhush
    translit: Maqāmat al-wuḥūsh
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1792
      for:
        - name
        - author
    - work: hadiyya
      at: 1/287
      for:
        - name
        - author
    - work: kahhala
      at: 3/266
      for:
        - name
        - author
  review:
    status: model-labelled
