- id: adab-al-mawiza
  name:
    ar: أدب الموعظة
    en: Adab al-Maw'iza
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7496
      publisher: مؤسسة الحرمين الخيرية
      year: 1424
  review:
    status: model-labelled

- id: al-asbab-al-mufida-fi-iktisab-al-akhlaq-al-hamida
  name:
    ar: الأسباب المفيدة في اكتساب الأخلاق الحميدة
    en: al-Asbab al-Mufida fi Iktisab al-Akhlaq al-Hamida
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7530
      publisher: دار ابن خزيمة
      year: 1418
  review:
    status: model-labelled

- id: al-tariq-ila-al-islam
  name:
    ar: الطريق إلى الإسلام
    en: al-Tariq ila al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8382
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: al-fahisha-amal-qawm-lut
  name:
    ar: الفاحشة عمل قوم لوط
    en: al-Fahisha Amal Qawm Lut
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7535
      publisher: دار ابن خزيمة
      year: 1415/1994
  review:
    status: model-labelled

- id: durus-ramadan
  name:
    ar: دروس رمضان
    en: Durus Ramadan
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 1959
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: rasail-al-shaykh-al-hamad-fi-al-aqida
  name:
    ar: رسائل الشيخ الحمد في العقيدة
    en: Rasa'il al-Shaykh al-Hamad fi al-Aqida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 962
  review:
    status: model-labelled

- id: su-al-khuluq
  name:
    ar: سوء الخلق
    en: Su al-Khuluq
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 11245
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: uquq-al-walidayn
  name:
    ar: عقوق الوالدين أسبابه مظاهره سبل العلاج
    en: Uquq al-Walidayn
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 31348
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: qissat-al-bashariyya
  name:
    ar: قصة البشرية
    en: Qissat al-Bashariyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1979
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: qatiat-al-rahim
  name:
    ar: قطيعة الرحم المظاهر الأسباب سبل العلاج
    en: Qati'at al-Rahim
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 31349
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: mustalahat-fi-kutub-al-aqaid
  name:
    ar: مصطلحات في كتب العقائد
    en: Mustalahat fi Kutub al-Aqa'id
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12070
      publisher: دار ابن خزيمة
  review:
    status: model-labelled
