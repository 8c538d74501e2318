- id: nahj-al-balagha
  name:
    ar: نهج البلاغة
    en: Nahj al-Balagha
    translit: Nahj al-balāghah
  role: compiler
  attributed_to:
    - ali-ibn-abi-talib
  genres:
    - literature
    - piety
  prominence: 5
  aliases:
    english-title:
      - Peak of Eloquence
    english-gloss:
      - The Way of Eloquence
      - The Path of Eloquence
  translations:
    - language: fr
      title: La Voie de l'éloquence
    - language: de
      title: Pfad der Eloquenz
    - language: ru
      title: Путь красноречия
    - language: id
      title: Puncak Kefasihan
    - language: tr
      title: Nehcü'l-Belâğa
  editions:
    - editor: صبحي الصالح
      publisher: دار الكتاب اللبناني
      place: بيروت
      year: 1387/1967
      volumes: 1
  ids:
    openiti: 0406SharifRadi.NahjBalagha
  note: Al-Radi's anthology of sermons, letters and sayings attributed to Ali ibn Abi Talib.
  sources:
    - work: hadiyya
      at: 2/60
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-sharif-al-radi
  name:
    ar: ديوان الشريف الرضي
    en: Diwan al-Sharif al-Radi
    translit: Dīwān al-Sharīf al-Raḍī
  genres:
    - poetry
  prominence: 3
  ids:
    openiti: 0406SharifRadi.Diwan
  sources:
    - work: hadiyya
      at: 2/60
      for:
        - author
    - work: kahhala
      at: 9/244
      for:
        - author
    - work: fihrist
      at: work_796
      for:
        - author
  review:
    status: model-labelled

- id: akhbar-qudat-baghdad
  name:
    ar: أخبار قضاة بغداد
    en: Akhbar Qudat Baghdad
    translit: Akhbār quḍāt Baghdād
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/60
      for:
        - name
        - author
    - work: tdv
      at: serif-er-radi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-bayan-fi-majazat-al-quran
  name:
    ar: تلخيص البيان في مجازات القرآن
    en: Talkhis al-Bayan fi Majazat al-Qur'an
    translit: Talkhīṣ al-bayān fī majāzāt al-Qurʼān
  genres:
    - quranic-sciences
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/60
      for:
        - name
        - author
    - work: kahhala
      at: 9/261
      for:
        - name
        - author
    - work: tdv
      at: serif-er-radi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haqaiq-al-tawil
  name:
    ar: حقائق التأويل
    en: Haqa'iq al-Ta'wil
    translit: Ḥaqāʼiq al-taʼwīl
  genres:
    - tafsir
  prominence: 2
  aliases:
    full-title:
      - حقائق التأويل في متشابه التنزيل
  ids:
    openiti: 0406SharifRadi.HaqaiqTawil
  sources:
    - work: openiti
      at: 0406SharifRadi.HaqaiqTawil
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-majazat-al-nabawiyya
  name:
    ar: المجازات النبوية
    en: al-Majazat al-Nabawiyya
    translit: al-Majāzāt al-nabawīyah
  genres:
    - rhetoric
  prominence: 2
  ids:
    openiti: 0406SharifRadi.MajazatNabawiyya
  sources:
    - work: openiti
      at: 0406SharifRadi.MajazatNabawiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khasais-al-aimma
  name:
    ar: خصائص الأئمة
    en: Khasa'is al-A'imma
    translit: Khaṣāʼiṣ al-aʼimmah
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0406SharifRadi.KhasaisAimma
  sources:
    - work: hadiyya
      at: 2/60
      for:
        - name
        - author
    - work: idah
      at: 1/430
      for:
        - name
        - author
    - work: kahhala
      at: 9/261
      for:
        - name
        - author
    - work: openiti
      at: 0406SharifRadi.KhasaisAimma
      for:
        - name
        - author
  review:
    status: model-labelled
