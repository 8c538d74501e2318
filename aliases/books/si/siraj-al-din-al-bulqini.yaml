- id: mahasin-al-istilah
  name:
    ar: محاسن الاصطلاح
    en: Mahasin al-Istilah
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    popular-name:
      - مقدمة ابن الصلاح ومحاسن الاصطلاح
  editions:
    - shamela: 29878
      editor: عائشة عبد الرحمن
      publisher: دار المعارف
  relations:
    commentary-on:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0805SirajDinBulqini.MahasinIstilah
  sources:
    - work: kashf
      at: 2/1608
      for:
        - name
        - author
    - work: hadiyya
      at: 1/792
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadrib-fi-al-fiqh-al-shafii
  name:
    ar: التدريب في الفقه الشافعي
    en: al-Tadrib fi al-Fiqh al-Shafi'i
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 19230
      editor: أبو يعقوب نشأت بن كمال المصري
      publisher: دار القبلتين
      place: الرياض
      year: 1433/2012
      volumes: 4
  ids:
    openiti: 0805SirajDinBulqini.TadribFiFiqhShafici
  sources:
    - work: kashf
      at: 1/382
      for:
        - author
    - work: hadiyya
      at: 1/792
      for:
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-jisam
  name:
    ar: الفوائد الجسام على قواعد ابن عبد السلام
    en: al-Fawa'id al-Jisam
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 17811
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1434/2013
  relations:
    gloss-on:
      - qawaid-al-ahkam-fi-masalih-al-anam
  ids:
    openiti: 0805SirajDinBulqini.Fawaid
  sources:
    - work: hadiyya
      at: 1/792
      for:
        - author
  review:
    status: model-labelled

- id: qatr-al-sayl
  name:
    ar: قطر السيل في أمر الخيل
    en: Qatr al-Sayl fi Amr al-Khayl
    translit: Qaṭr al-sayl fī amr al-khayl
  genres:
    - hadith-collections
  prominence: 2
  relations:
    abridgement-of:
      - fadl-al-khayl
  sources:
    - work: kashf
      at: 2/1351
      for:
        - name
        - author
    - work: hadiyya
      at: 1/792
      for:
        - name
        - author
    - work: tdv
      at: bulkini-omer-b-reslan
      for:
        - name
        - author
    - work: fihrist
      at: work_4716
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arf-al-shadhi-ala-jami-al-tirmidhi-li-al-bulqini
  name:
    ar: العرف الشذي على جامع الترمذي للبلقيني
    en: al-Arf al-Shadhi ala Jami al-Tirmidhi li-l-Bulqini
    translit: al-ʻArf al-shadhī ʻalá Jāmiʻ al-Tirmidhī lil-Bulqīnī
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - sunan-al-tirmidhi
  sources:
    - work: hadiyya
      at: 1/792
      for:
        - author
      says:
        name: العرف الشذى في شرح جامع الترمذي
    - work: kahhala
      at: 7/284
      for:
        - name
        - author
    - work: tdv
      at: bulkini-omer-b-reslan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarjuman-shuab-al-iman
  name:
    ar: ترجمان شعب الإيمان
    en: Tarjuman Shu'ab al-Iman
    translit: Tarjumān shuʻab al-īmān
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0805SirajDinBulqini.TarjumnaShucabIman
  sources:
    - work: kashf
      at: 1/397
      for:
        - name
        - author
    - work: kahhala
      at: 7/284
      for:
        - name
        - author
    - work: openiti
      at: 0805SirajDinBulqini.TarjumnaShucabIman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manhaj-al-aslayn
  name:
    ar: منهج الأصلين
    en: Manhaj al-Aslayn
    translit: Manhaj al-aṣlayn
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1880
      for:
        - name
        - author
    - work: hadiyya
      at: 1/792
      for:
        - name
        - author
    - work: tdv
      at: bulkini-omer-b-reslan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mulimmat-bi-radd-al-muhimmat
  name:
    ar: الملمات برد المهمات
    en: al-Mulimmat bi-Radd al-Muhimmat
    translit: al-Mulimmāt bi-radd al-Muhimmāt
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 7/284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fayd-al-jari
  name:
    ar: الفيض الجاري على الجامع الصحيح للبخاري
    en: al-Fayd al-Jari ala al-Jami al-Sahih li-l-Bukhari
    translit: al-Fayḍ al-jārī ʻalá al-Jāmiʻ al-ṣaḥīḥ lil-Bukhārī
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: hadiyya
      at: 1/792
      for:
        - name
        - author
    - work: tdv
      at: bulkini-omer-b-reslan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kashshaf-ala-al-kashshaf
  name:
    ar: الكشاف على الكشاف
    en: al-Kashshaf ala al-Kashshaf
    translit: al-Kashshāf ʻalá al-Kashshāf
  genres:
    - tafsir
  prominence: 2
  relations:
    gloss-on:
      - al-kashshaf
  sources:
    - work: hadiyya
      at: 1/792
      for:
        - name
        - author
    - work: tdv
      at: bulkini-omer-b-reslan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-saib-fi-jawaz-al-qada-ala-al-ghaib
  name:
    ar: القول الصائب في جواز القضاء على الغائب
    en: al-Qawl al-Sa'ib fi Jawaz al-Qada ala al-Gha'ib
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/792
      for:
        - name
        - author
    - work: kashf
      at: 2/1364
      for:
        - name
        - author
  review:
    status: model-labelled
