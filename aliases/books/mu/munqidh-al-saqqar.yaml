- id: al-istimar-fi-al-asr-al-hadith
  name:
    ar: الاستعمار في العصر الحديث ودوافعه الدينية
    en: al-Isti'mar fi al-Asr al-Hadith
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 38146
  review:
    status: model-labelled

- id: al-taayush-maa-ghayr-al-muslimin
  name:
    ar: التعايش مع غير المسلمين في المجتمع المسلم
    en: al-Ta'ayush ma'a Ghayr al-Muslimin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 38183
      publisher: رابطة العالم الإسلامي
      place: مكة المكرمة
      year: 1427/2006
  review:
    status: model-labelled

- id: al-takfir-wa-dawabituhu
  name:
    ar: التكفير وضوابطه
    en: al-Takfir wa-Dawabituhu
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 95566
      publisher: رابطة العالم الإسلامي
  review:
    status: model-labelled

- id: al-hiwar-maa-atba-al-adyan
  name:
    ar: "الحوار مع أتباع الأديان: مشروعيته وآدابه"
    en: al-Hiwar ma'a Atba al-Adyan
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 95567
      publisher: رابطة العالم الإسلامي
  review:
    status: model-labelled

- id: al-din-al-muamala
  name:
    ar: الدين المعاملة
    en: al-Din al-Mu'amala
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 38152
      publisher: رابطة العالم الإسلامي
      year: 1430/2009
  review:
    status: model-labelled

- id: allah-wahid-am-thalatha
  name:
    ar: الله واحد أم ثلاثة
    en: Allah Wahid am Thalatha
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 95570
  review:
    status: model-labelled

- id: taarraf-ala-al-islam
  name:
    ar: تعرف على الإسلام
    en: Ta'arraf ala al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 38184
      publisher: رابطة العالم الإسلامي
      place: مكة المكرمة
  review:
    status: model-labelled

- id: tanzih-al-quran-al-karim-an-daawa-al-mubtilin
  name:
    ar: تنزيه القرآن الكريم عن دعاوى المبطلين
    en: Tanzih al-Qur'an al-Karim an Da'awa al-Mubtilin
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 95574
      publisher: رابطة العالم الإسلامي
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-munqidh-al-saqqar
  name:
    ar: دلائل النبوة
    en: Dala'il al-Nubuwwa
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 38185
      publisher: رابطة العالم الإسلامي
      place: مكة المكرمة
  review:
    status: model-labelled

- id: hal-iftadana-al-masih-ala-al-salib
  name:
    ar: هل افتدانا المسيح على الصليب
    en: Hal Iftadana al-Masih ala al-Salib
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 38188
      publisher: دار الإسلام
      year: 1428/2007
  review:
    status: model-labelled

- id: hal-al-ahd-al-jadid-kalimat-allah
  name:
    ar: هل العهد الجديد كلمة الله
    en: Hal al-Ahd al-Jadid Kalimat Allah
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 38189
      publisher: دار الإسلام
      year: 1428/2007
  review:
    status: model-labelled

- id: hal-al-ahd-al-qadim-kalimat-allah
  name:
    ar: هل العهد القديم كلمة الله
    en: Hal al-Ahd al-Qadim Kalimat Allah
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 38190
      publisher: دار الإسلام
      year: 1428/2007
  review:
    status: model-labelled

- id: hal-bashshara-al-kitab-al-muqaddas-bi-muhammad
  name:
    ar: هل بشر الكتاب المقدس بمحمد
    en: Hal Bashshara al-Kitab al-Muqaddas bi-Muhammad
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 38191
      publisher: دار الإسلام
      year: 1428/2007
  review:
    status: model-labelled
