- id: al-luma-al-dimashqiyya
  name:
    ar: اللمعة الدمشقية
    en: al-Lum'a al-Dimashqiyya
    translit: al-Lumʻah al-Dimashqīyah
  genres:
    - jafari-fiqh
  prominence: 3
  aliases:
    english-gloss:
      - The Damascene Glitter
      - The Damascene Gleam
  ids:
    openiti: 0786ShahidAwwal.LumcaDimashqiyya
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bayan-li-al-shahid-al-awwal
  name:
    ar: البيان
    en: al-Bayan
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - name
        - author
    - work: kahhala
      at: 12/47
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-alfiyya-fi-fiqh-al-salat
  name:
    ar: الألفية في فقه الصلاة
    en: al-Alfiyya fi Fiqh al-Salat
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durus-al-shariyya
  name:
    ar: الدروس الشرعية
    en: al-Durus al-Shar'iyya
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - name
        - author
    - work: kahhala
      at: 12/47
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhikra-al-shia
  name:
    ar: ذكرى الشيعة
    en: Dhikra al-Shi'a
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/296
      for:
        - author
  review:
    status: model-labelled

- id: al-qawaid-wa-al-fawaid
  name:
    ar: القواعد والفوائد
    en: al-Qawa'id wa-l-Fawa'id
  genres:
    - jafari-fiqh
    - legal-maxims
  prominence: 2
  sources:
    - work: kahhala
      at: 12/47
      for:
        - author
  review:
    status: model-labelled

- id: ghayat-al-murad
  name:
    ar: غاية المراد في شرح نكت الإرشاد
    en: Ghayat al-Murad
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - irshad-al-adhhan
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - name
        - author
    - work: kahhala
      at: 12/47
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-bayn
  name:
    ar: جامع البين من فوائد الشرحين
    en: Jami al-Bayn min Fawa'id al-Sharhayn
    translit: Jāmiʻ al-bayn min fawāʼid al-sharḥayn
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - author
    - work: idah
      at: 1/355
      for:
        - author
    - work: kahhala
      at: 12/47
      for:
        - author
  review:
    status: model-labelled

- id: al-arbaun-hadithan-li-al-shahid-al-awwal
  name:
    ar: الأربعون حديثا للشهيد الأول
    en: al-Arba'un Hadithan li-l-Shahid al-Awwal
    translit: al-Arbaʻūn ḥadīthan lil-Shahīd al-Awwal
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0786ShahidAwwal.Arbacuna
  sources:
    - work: openiti
      at: 0786ShahidAwwal.Arbacuna
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mazar-li-al-shahid-al-awwal
  name:
    ar: المزار للشهيد الأول
    en: al-Mazar li-l-Shahid al-Awwal
    translit: al-Mazār lil-Shahīd al-Awwal
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0786ShahidAwwal.Mazar
  sources:
    - work: openiti
      at: 0786ShahidAwwal.Mazar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafliyya-li-al-shahid-al-awwal
  name:
    ar: النفلية للشهيد الأول
    en: al-Nafliyya li-l-Shahid al-Awwal
    translit: al-Naflīyah lil-Shahīd al-Awwal
  genres:
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 0786ShahidAwwal.Nafaliyya
  sources:
    - work: openiti
      at: 0786ShahidAwwal.Nafaliyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-itibar-fi-al-hajj-wa-l-itimar
  name:
    ar: خلاصة الاعتبار في الحج والاعتمار
    en: Khulasat al-I'tibar fi al-Hajj wa-l-I'timar
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - name
        - author
    - work: idah
      at: 1/433
      for:
        - author
      says:
        name: خلاصة الاعتبار في الجمع والاعتمار
  review:
    status: model-labelled
