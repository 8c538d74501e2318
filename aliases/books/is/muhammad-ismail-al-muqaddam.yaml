- id: adillat-tahrim-halq-al-lihya
  name:
    ar: أدلة تحريم حلق اللحية
    en: Adillat Tahrim Halq al-Lihya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 98119
      year: 1405/1985
  review:
    status: model-labelled

- id: adhkar-wa-adab-al-sabah-wa-al-masa
  name:
    ar: أذكار وآداب الصباح والمساء
    en: Adhkar wa-Adab al-Sabah wa-l-Masa
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 29710
      publisher: الدار العالمية
      place: الإسكندرية
      year: 1426/2005
  review:
    status: model-labelled

- id: usul-bi-la-usul
  name:
    ar: أصول بلا أصول
    en: Usul bi-la Usul
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 96616
      publisher: دار ابن الجوزي
      place: القاهرة
      year: 1429/2008
  review:
    status: model-labelled

- id: al-ilam-bi-hurmat-ahl-al-ilm-wa-al-islam
  name:
    ar: الإعلام بحرمة أهل العلم والإسلام
    en: al-I'lam bi-Hurmat Ahl al-Ilm wa-l-Islam
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96617
      publisher: دار طيبة
      year: 1419/1998
  review:
    status: model-labelled

- id: al-siwak-wa-sunan-al-fitra
  name:
    ar: السواك وسنن الفطرة
    en: al-Siwak wa-Sunan al-Fitra
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 36999
  review:
    status: model-labelled

- id: al-lihya-limadha
  name:
    ar: اللحية لماذا
    en: al-Lihya Limadha
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 98135
      publisher: دار طيبة
      year: 1413/1993
  review:
    status: model-labelled

- id: basair-fi-al-fitan
  name:
    ar: بصائر في الفتن
    en: Basa'ir fi al-Fitan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 98084
      publisher: الدار العالمية
      place: الإسكندرية
      year: 1429/2008
  review:
    status: model-labelled

- id: tabsir-uli-al-albab
  name:
    ar: تبصير أولي الألباب ببدعة تقسيم الدين إلى قشر ولباب
    en: Tabsir Uli al-Albab
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 12839
      publisher: دار طيبة
      place: مكة المكرمة
      year: 1414/1993
  review:
    status: model-labelled

- id: tafsir-al-quran-al-karim-li-al-muqaddam
  name:
    ar: تفسير القرآن الكريم
    en: Tafsir al-Qur'an al-Karim
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 37041
  review:
    status: model-labelled

- id: khawatir-hawla-al-wahhabiyya
  name:
    ar: خواطر حول الوهابية
    en: Khawatir hawla al-Wahhabiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96299
      publisher: دار التوحيد للتراث
      place: الإسكندرية
      year: 1429/2008
  review:
    status: model-labelled

- id: durus-al-shaykh-muhammad-ismail-al-muqaddam
  name:
    ar: دروس الشيخ محمد إسماعيل المقدم
    en: Durus al-Shaykh Muhammad Isma'il al-Muqaddam
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37018
  review:
    status: model-labelled

- id: silsilat-al-iman-wa-al-kufr
  name:
    ar: سلسلة الإيمان والكفر
    en: Silsilat al-Iman wa-l-Kufr
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 21753
  review:
    status: model-labelled

- id: silsilat-uluww-al-himma
  name:
    ar: سلسلة علو الهمة
    en: Silsilat Uluww al-Himma
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37002
  review:
    status: model-labelled

- id: aqidat-al-wala-wa-al-bara
  name:
    ar: عقيدة الولاء والبراء
    en: Aqidat al-Wala wa-l-Bara
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36991
  review:
    status: model-labelled

- id: uluww-al-himma
  name:
    ar: علو الهمة
    en: Uluww al-Himma
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 96278
      publisher: دار القمة
      year: 2004 CE
  review:
    status: model-labelled

- id: awdat-al-hijab
  name:
    ar: عودة الحجاب
    en: Awdat al-Hijab
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 9133
  review:
    status: model-labelled

- id: udu-ila-khayr-al-hady
  name:
    ar: عودوا إلى خير الهدي
    en: Udu ila Khayr al-Hady
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 98141
      publisher: دار الإيمان
      place: الإسكندرية
      year: 2004 CE
  review:
    status: model-labelled

- id: fiqh-ashrat-al-saa
  name:
    ar: فقه أشراط الساعة
    en: Fiqh Ashrat al-Sa'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 14248
      publisher: الدار العالمية
      year: 1429/2008
  review:
    status: model-labelled

- id: limadha-nusalli
  name:
    ar: لماذا نصلي
    en: Limadha Nusalli
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37001
  review:
    status: model-labelled

- id: mahw-al-ummiyya-al-tarbawiyya
  name:
    ar: محو الأمية التربوية
    en: Mahw al-Ummiyya al-Tarbawiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37000
  review:
    status: model-labelled
