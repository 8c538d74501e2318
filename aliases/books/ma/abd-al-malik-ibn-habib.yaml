- id: al-wadiha
  name:
    ar: الواضحة
    en: al-Wadiha
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    full-title:
      - الواضحة في السنن والفقه
  sources:
    - work: kahhala
      at: 6/181
      for:
        - name
        - author
    - work: zirikli
      at: عبد الملك بن حبيب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-nisa-ibn-habib
  name:
    ar: أدب النساء
    en: Adab al-Nisa
  genres:
    - piety
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 26808
      editor: عبد المجيد تركي
      publisher: دار الغرب الإسلامي
      year: 1412/1992
  ids:
    openiti: 0238IbnHabibQurtubi.AdabNisa
  sources:
    - work: openiti
      at: 0238IbnHabibQurtubi.AdabNisa
      for:
        - author
    - work: shamela
      at: "26808"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ashrat-al-saa-wa-dhahab-al-akhyar
  name:
    ar: أشراط الساعة وذهاب الأخيار وبقاء الأشرار
    en: Ashrat al-Sa'a wa-Dhahab al-Akhyar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26569
      editor: عبد الله عبد المؤمن الغماري الحسني
      publisher: مكتبة أضواء السلف
      year: 2005 CE
      volumes: 1
  ids:
    openiti: 0238IbnHabibQurtubi.AshratSaca
  sources:
    - work: openiti
      at: 0238IbnHabibQurtubi.AshratSaca
      for:
        - author
    - work: shamela
      at: "26569"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahkam-abd-al-malik-ibn-habib
  name:
    ar: الأحكام
    en: al-Ahkam
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 1168
      editor: أحمد بن عبد الكريم نجيب
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1435/2014
  sources:
    - work: shamela
      at: "1168"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-fi-al-tibb
  name:
    ar: مختصر في الطب
    en: Mukhtasar fi al-Tibb
  genres:
    - medicine
  prominence: 1
  aliases:
    popular-name:
      - العلاج بالأعشاب
      - العلاج بالأغذية والأعشاب في بلاد المغرب
  editions:
    - shamela: 10705
      editor: محمد أمين الضناوي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1998 CE
      volumes: 1
  ids:
    openiti: 0238IbnHabibQurtubi.MukhtasarFiTibb
  sources:
    - work: zirikli
      at: عبد الملك بن حبيب
      for:
        - name
        - author
    - work: openiti
      at: 0238IbnHabibQurtubi.MukhtasarFiTibb
      for:
        - author
    - work: shamela
      at: "10705"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasf-al-firdaws
  name:
    ar: وصف الفردوس
    en: Wasf al-Firdaws
    translit: Waṣf al-firdaws
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0238IbnHabibQurtubi.WasfFirdaws
  sources:
    - work: zirikli
      at: عبد الملك بن حبيب
      for:
        - name
        - author
    - work: openiti
      at: 0238IbnHabibQurtubi.WasfFirdaws
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-riba-li-abd-al-malik-ibn-habib
  name:
    ar: كتاب الربا لعبد الملك بن حبيب
    en: Kitab al-Riba li-Abd al-Malik ibn Habib
    translit: Kitāb al-Ribā li-ʻAbd al-Malik ibn Ḥabīb
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0238IbnHabibQurtubi.Riba
  sources:
    - work: openiti
      at: 0238IbnHabibQurtubi.Riba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-fuqaha-wa-al-tabiin
  name:
    ar: طبقات الفقهاء والتابعين
    en: Tabaqat al-Fuqaha wa-l-Tabi'in
    translit: Ṭabaqāt al-fuqahāʼ wa-al-tābiʻīn
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/624
      for:
        - author
    - work: kahhala
      at: 6/181
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irab-al-quran-abd-al-malik-ibn-habib
  name:
    ar: إعراب القرآن لعبد الملك بن حبيب
    en: I'rab al-Qur'an li-Abd al-Malik ibn Habib
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/181
      for:
        - name
        - author
    - work: hadiyya
      at: 1/624
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith-abd-al-malik-ibn-habib
  name:
    ar: غريب الحديث لعبد الملك بن حبيب
    en: Gharib al-Hadith li-Abd al-Malik ibn Habib
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 6/181
      for:
        - name
        - author
    - work: hadiyya
      at: 1/624
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raghaib-al-quran
  name:
    ar: رغائب القرآن
    en: Ragha'ib al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/624
      for:
        - name
        - author
    - work: kashf
      at: 1/909
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hurub-al-islam
  name:
    ar: حروب الإسلام
    en: Hurub al-Islam
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 6/181
      for:
        - name
        - author
    - work: hadiyya
      at: 1/624
      for:
        - author
  review:
    status: model-labelled

- id: fadail-al-sahaba-abd-al-malik-ibn-habib
  name:
    ar: فضائل الصحابة لعبد الملك بن حبيب
    en: Fada'il al-Sahaba li-Abd al-Malik ibn Habib
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/624
      for:
        - name
        - author
  review:
    status: model-labelled
