- id: usul-al-bahth-al-adabi-wa-masadiruhu
  name:
    ar: أصول البحث الأدبي ومصادره
    en: Usul al-Bahth al-Adabi wa-Masadiruhu
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 30927
      publisher: جامعة المدينة العالمية
      volumes: 1
  review:
    status: model-labelled

- id: usul-al-dawa-jamiat-al-madina-al-alamiyya
  name:
    ar: أصول الدعوة
    en: Usul al-Da'wa
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 12202
      publisher: جامعة المدينة العالمية
  review:
    status: model-labelled

- id: usul-al-dawa-wa-turuquha
  name:
    ar: أصول الدعوة وطرقها
    en: Usul al-Da'wa wa-Turuquha
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 11136
      publisher: جامعة المدينة العالمية
      canonical: true
      reason: The first of the four parts.
    - shamela: 8954
      publisher: جامعة المدينة العالمية
      supplement: true
    - shamela: 12164
      publisher: جامعة المدينة العالمية
      supplement: true
    - shamela: 10369
      publisher: جامعة المدينة العالمية
      supplement: true
  review:
    status: model-labelled

- id: usul-al-nahw-jamiat-al-madina-al-alamiyya
  name:
    ar: أصول النحو
    en: Usul al-Nahw
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 11199
      publisher: جامعة المدينة العالمية
      canonical: true
      reason: The first of the two parts.
    - shamela: 11321
      publisher: جامعة المدينة العالمية
      supplement: true
  review:
    status: model-labelled

- id: ittijahat-fikriyya-muasira
  name:
    ar: اتجاهات فكرية معاصرة
    en: Ittijahat Fikriyya Mu'asira
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 1075
      publisher: جامعة المدينة العالمية
  review:
    status: model-labelled

- id: al-adab-al-muqaran-li-marhalat-al-bakaluriyus
  name:
    ar: الأدب المقارن لمرحلة البكالوريوس
    en: al-Adab al-Muqaran li-Marhalat al-Bakaluriyus
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10189
      publisher: جامعة المدينة العالمية
      volumes: 1
  review:
    status: model-labelled

- id: al-adab-al-muqaran-li-marhalat-al-majistir
  name:
    ar: الأدب المقارن لمرحلة الماجستير
    en: al-Adab al-Muqaran li-Marhalat al-Majistir
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 8949
      publisher: جامعة المدينة العالمية
      volumes: 1
  review:
    status: model-labelled

- id: al-adyan-al-wadiyya
  name:
    ar: الأديان الوضعية
    en: al-Adyan al-Wad'iyya
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 30912
      publisher: جامعة المدينة العالمية
  review:
    status: model-labelled

- id: al-adyan-wa-al-madhahib
  name:
    ar: الأديان والمذاهب
    en: al-Adyan wa-l-Madhahib
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 31083
      publisher: جامعة المدينة العالمية
  review:
    status: model-labelled

- id: al-ijaz-al-ilmi-fi-al-quran-al-karim
  name:
    ar: الإعجاز العلمي في القرآن الكريم
    en: al-I'jaz al-Ilmi fi al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 31080
      publisher: جامعة المدينة العالمية
  review:
    status: model-labelled

- id: al-ijaz-al-lughawi-fi-al-quran-al-karim
  name:
    ar: الإعجاز اللغوي في القرآن الكريم
    en: al-I'jaz al-Lughawi fi al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 31077
      publisher: جامعة المدينة العالمية
  review:
    status: model-labelled

- id: al-balagha-al-bayan-wa-al-badi
  name:
    ar: "البلاغة: البيان والبديع"
    en: al-Balagha al-Bayan wa-l-Badi
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 11200
      publisher: جامعة المدينة العالمية
  review:
    status: model-labelled

- id: al-balagha-al-maani
  name:
    ar: "البلاغة: المعاني"
    en: al-Balagha al-Ma'ani
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 7582
      publisher: جامعة المدينة العالمية
  review:
    status: model-labelled

- id: al-tafsir-al-mawdui
  name:
    ar: التفسير الموضوعي
    en: al-Tafsir al-Mawdu'i
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 31076
      publisher: جامعة المدينة العالمية
      canonical: true
      reason: The first of the two parts.
    - shamela: 10329
      publisher: جامعة المدينة العالمية
      supplement: true
  review:
    status: model-labelled

- id: al-hadith-al-mawdui
  name:
    ar: الحديث الموضوعي
    en: al-Hadith al-Mawdu'i
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 10120
      publisher: جامعة المدينة العالمية
  review:
    status: model-labelled

- id: al-hisba-jamiat-al-madina-al-alamiyya
  name:
    ar: الحسبة
    en: al-Hisba
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 8496
      publisher: جامعة المدينة العالمية
  review:
    status: model-labelled

- id: al-khataba-jamiat-al-madina-al-alamiyya
  name:
    ar: الخطابة
    en: al-Khataba
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 31513
      publisher: جامعة المدينة العالمية
  review:
    status: model-labelled

- id: al-dakhil-fi-al-tafsir
  name:
    ar: الدخيل في التفسير
    en: al-Dakhil fi al-Tafsir
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 10604
      publisher: جامعة المدينة العالمية
  review:
    status: model-labelled

- id: al-difa-an-al-sunna-li-marhalat-al-bakaluriyus
  name:
    ar: الدفاع عن السنة لمرحلة البكالوريوس
    en: al-Difa an al-Sunna li-Marhalat al-Bakaluriyus
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 95991
      publisher: جامعة المدينة العالمية
  review:
    status: model-labelled

- id: al-difa-an-al-sunna-li-marhalat-al-majistir
  name:
    ar: الدفاع عن السنة لمرحلة الماجستير
    en: al-Difa an al-Sunna li-Marhalat al-Majistir
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 95992
      publisher: جامعة المدينة العالمية
  review:
    status: model-labelled

- id: al-siyasa-al-shariyya-jamiat-al-madina-al-alamiyya
  name:
    ar: السياسة الشرعية
    en: al-Siyasa al-Shar'iyya
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 11313
      publisher: جامعة المدينة العالمية
  review:
    status: model-labelled
