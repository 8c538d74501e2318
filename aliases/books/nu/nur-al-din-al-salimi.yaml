- id: tuhfat-al-ayan
  name:
    ar: تحفة الأعيان بسيرة أهل عمان
    en: Tuhfat al-A'yan
    translit: Tuḥfat al-aʻyān bi-sīrat ahl ʻUmān
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - تحفة الأعيان
  review:
    status: model-labelled

- id: jawhar-al-nizam
  name:
    ar: جوهر النظام في علمي الأديان والأحكام
    en: Jawhar al-Nizam
  genres:
    - ibadi-fiqh
  prominence: 2
  aliases:
    short-title:
      - جوهر النظام
  sources:
    - work: kahhala
      at: 6/51
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-jami-al-sahih-musnad-al-imam-al-rabi
  name:
    ar: شرح الجامع الصحيح مسند الإمام الربيع
    en: Sharh al-Jami al-Sahih Musnad al-Imam al-Rabi
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - musnad-al-rabi-ibn-habib
  review:
    status: model-labelled

- id: jawabat-al-imam-al-salimi
  name:
    ar: جوابات الإمام السالمي
    en: Jawabat al-Imam al-Salimi
  genres:
    - ibadi-fiqh
    - fatwas
  prominence: 2
  review:
    status: model-labelled

- id: maarij-al-amal
  name:
    ar: معارج الآمال
    en: Ma'arij al-Amal
  genres:
    - ibadi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - madarij-al-kamal
  review:
    status: model-labelled

- id: madarij-al-kamal
  name:
    ar: مدارج الكمال
    en: Madarij al-Kamal
  genres:
    - ibadi-fiqh
  prominence: 2
  relations:
    versification-of:
      - mukhtasar-al-khisal
  review:
    status: model-labelled

- id: talqin-al-sibyan
  name:
    ar: تلقين الصبيان
    en: Talqin al-Sibyan
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: talat-al-shams
  name:
    ar: طلعة الشمس
    en: Tal'at al-Shams
  genres:
    - usul-al-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: mashariq-anwar-al-uqul
  name:
    ar: مشارق أنوار العقول
    en: Mashariq Anwar al-Uqul
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: badhl-al-majhud-fi-mukhalafat-al-nasara-wa-al-yahud
  name:
    ar: بذل المجهود في مخالفة النصارى واليهود
    en: Badhl al-Majhud fi Mukhalafat al-Nasara wa-l-Yahud
    translit: Badhl al-majhūd fī mukhālafat al-Naṣārá wa-al-Yahūd
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 1332NurDinSalimi.BadhlMajhud
  sources:
    - work: openiti
      at: 1332NurDinSalimi.BadhlMajhud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-murad-fi-al-itiqad
  name:
    ar: غاية المراد في الاعتقاد
    en: Ghayat al-Murad fi al-I'tiqad
    translit: Ghāyat al-murād fī al-iʻtiqād
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 1332NurDinSalimi.GhayatMuradFiIctiqad
  sources:
    - work: openiti
      at: 1332NurDinSalimi.GhayatMuradFiIctiqad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hujaj-al-muqnia
  name:
    ar: الحجج المقنعة في أحكام صلاة الجمعة
    en: al-Hujaj al-Muqni'a fi Ahkam Salat al-Jumu'a
    translit: al-Ḥujaj al-muqniʻah fī aḥkām ṣalāt al-jumuʻah
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 1332NurDinSalimi.HujjajMuqannaca
  sources:
    - work: openiti
      at: 1332NurDinSalimi.HujjajMuqannaca
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-al-murdiyya
  name:
    ar: اللمعة المرضية من أشعة الإباضية
    en: al-Lum'a al-Murdiyya min Ashi''at al-Ibadiyya
    translit: al-Lumʻah al-murḍīyah min ashiʻʻat al-Ibāḍīyah
  genres:
    - sects
  prominence: 2
  ids:
    openiti: 1332NurDinSalimi.LamcaMurdiyya
  sources:
    - work: openiti
      at: 1332NurDinSalimi.LamcaMurdiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahjat-al-anwar-fi-sharh-anwar-al-uqul
  name:
    ar: بهجة الأنوار في شرح أنوار العقول
    en: Bahjat al-Anwar fi Sharh Anwar al-Uqul
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/51
      for:
        - name
        - author
  review:
    status: model-labelled
