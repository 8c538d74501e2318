- id: al-tahjil-fi-takhrij-ma-lam-yukharraj
  name:
    ar: التحجيل في تخريج ما لم يخرج من الأحاديث والآثار في إرواء الغليل
    en: al-Tahjil fi Takhrij ma Lam Yukharraj
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 8618
      publisher: مكتبة الرشد
      place: الرياض
      year: 1422/2001
  relations:
    continuation-of:
      - irwa-al-ghalil
  review:
    status: model-labelled

- id: al-tafsir-wa-al-bayan-li-ahkam-al-quran
  name:
    ar: التفسير والبيان لأحكام القرآن
    en: al-Tafsir wa-l-Bayan li-Ahkam al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 151179
      publisher: مكتبة دار المنهاج
      place: الرياض
      year: 1438
      volumes: 5
  review:
    status: model-labelled

- id: al-hijab-fi-al-shar-wa-al-fitra
  name:
    ar: الحجاب في الشرع والفطرة
    en: al-Hijab fi al-Shar wa-l-Fitra
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 17503
      publisher: دار المنهاج
      year: 1436/2015
  review:
    status: model-labelled

- id: al-maghribiyya-fi-sharh-al-aqida-al-qayrawaniyya
  name:
    ar: المغربية في شرح العقيدة القيروانية
    en: al-Maghribiyya fi Sharh al-Aqida al-Qayrawaniyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 151173
      publisher: دار المنهاج
      place: الرياض
      year: 1438
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  review:
    status: model-labelled

- id: min-sharh-bulugh-al-maram-li-al-tarifi
  name:
    ar: من شرح بلوغ المرام للطريفي
    en: Min Sharh Bulugh al-Maram li-l-Tarifi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 147
  relations:
    commentary-on:
      - bulugh-al-maram
  review:
    status: model-labelled
