- id: sharh-ibn-aqil
  name:
    ar: شرح ابن عقيل على ألفية ابن مالك
    en: Sharh Ibn Aqil
    translit: Sharḥ Ibn ʻAqīl ʻalá Alfīyat Ibn Mālik
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - شرح ابن عقيل
  editions:
    - shamela: 9904
      editor: محمد محيي الدين عبد الحميد
      publisher: دار التراث
      place: القاهرة
      year: 1400/1980
      volumes: 4
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0769IbnCaqilBahaDinMisri.SharhCalaAlfiyya
  sources:
    - work: kahhala
      at: 6/70
      for:
        - author
  review:
    status: model-labelled

- id: al-musaid-ibn-aqil
  name:
    ar: المساعد على تسهيل الفوائد
    en: al-Musa'id ala Tashil al-Fawa'id
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 133358
      editor: محمد كامل بركات
      publisher: جامعة أم القرى
      year: 1400-1405
      volumes: 4
  relations:
    commentary-on:
      - tashil-al-fawaid
  ids:
    openiti: 0769IbnCaqilBahaDinMisri.Musacid
  sources:
    - work: kahhala
      at: 6/70
      for:
        - author
  review:
    status: model-labelled

- id: taysir-al-istidad
  name:
    ar: تيسير الاستعداد لرتبة الاجتهاد
    en: Taysir al-Isti'dad li-Rutbat al-Ijtihad
    translit: Taysīr al-istiʻdād li-rutbat al-ijtihād
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/467
      for:
        - name
        - author
    - work: idah
      at: 1/342
      for:
        - name
        - author
    - work: zirikli
      at: ابن عقيل
      for:
        - name
        - author
    - work: tdv
      at: ibn-akil-bahaeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-imla-al-wajiz-ala-al-kitab-al-aziz
  name:
    ar: الإملاء الوجيز على الكتاب العزيز
    en: al-Imla al-Wajiz ala al-Kitab al-Aziz
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/467
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-nafis
  name:
    ar: الجامع النفيس على مذهب الإمام محمد بن إدريس
    en: al-Jami al-Nafis ala Madhhab al-Imam Muhammad ibn Idris
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/467
      for:
        - name
        - author
  review:
    status: model-labelled
