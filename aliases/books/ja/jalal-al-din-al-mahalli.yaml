- id: tafsir-al-jalalayn
  name:
    ar: تفسير الجلالين
    en: Tafsir al-Jalalayn
    translit: Tafsīr al-Jalālayn
  co_authors:
    - al-suyuti
  genres:
    - tafsir
  prominence: 5
  aliases:
    short-title:
      - الجلالين
    popular-name:
      - جلالين شريف
    english-gloss:
      - The Commentary of the Two Jalals
  translations:
    - language: tr
      title: Celâleyn Tefsiri
    - language: id
      title: Tafsir Jalalain
  editions:
    - shamela: 12876
      publisher: دار الحديث
      place: القاهرة
  note: Begun by Jalal al-Din al-Mahalli and completed by Jalal al-Din al-Suyuti.
  sources:
    - work: hadiyya
      at: 2/202
      for:
        - author
    - work: zirikli
      at: جلال الدين المحلي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-waraqat-al-mahalli
  name:
    ar: شرح الورقات في أصول الفقه
    en: Sharh al-Waraqat
    translit: Sharḥ al-Waraqāt fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - شرح الورقات
  editions:
    - shamela: 21547
      editor: حسام الدين بن موسى عفانة
      publisher: جامعة القدس
      year: 1420/1999
  relations:
    commentary-on:
      - al-waraqat
  ids:
    openiti: 0864IbnAhmadJalalDinMahalli.SharhWaraqatFiUsulFiqh
  sources:
    - work: kashf
      at: 2/2006
      for:
        - author
    - work: zirikli
      at: جلال الدين المحلي
      for:
        - author
  review:
    status: model-labelled

- id: kanz-al-raghibin
  name:
    ar: كنز الراغبين شرح منهاج الطالبين
    en: Kanz al-Raghibin
    translit: Kanz al-rāghibīn sharḥ Minhāj al-ṭālibīn
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - كنز الراغبين
    popular-name:
      - شرح المحلي على المنهاج
  relations:
    commentary-on:
      - minhaj-al-talibin
  ids:
    openiti: 0864IbnAhmadJalalDinMahalli.KanzRaghibin
  note: "Shamela has no separate copy, but has a gloss on it: Hashiyata Qalyubi wa Amira."
  sources:
    - work: hadiyya
      at: 2/202
      for:
        - name
        - author
    - work: zirikli
      at: جلال الدين المحلي
      for:
        - author
  review:
    status: model-labelled

- id: sharh-jam-al-jawami-al-mahalli
  name:
    ar: البدر الطالع في حل جمع الجوامع
    en: al-Badr al-Tali fi Hall Jam al-Jawami
    translit: al-Badr al-ṭāliʻ fī ḥall Jamʻ al-jawāmiʻ
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    popular-name:
      - شرح المحلي على جمع الجوامع
  relations:
    commentary-on:
      - jam-al-jawami-al-subki
  note: "Shamela has no separate copy, but has a gloss on it: Hashiyat al-Attar."
  sources:
    - work: hadiyya
      at: 2/202
      for:
        - author
    - work: zirikli
      at: جلال الدين المحلي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anwar-al-mudiyya
  name:
    ar: الأنوار المضية في مدح خير البرية
    en: al-Anwar al-Mudiyya fi Madh Khayr al-Bariyya
    translit: al-Anwār al-muḍīyah fī madḥ khayr al-barīyah
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - qasidat-al-burda
  sources:
    - work: hadiyya
      at: 2/202
      for:
        - name
        - author
    - work: idah
      at: 1/147
      for:
        - name
        - author
    - work: zirikli
      at: جلال الدين المحلي
      for:
        - name
        - author
    - work: tdv
      at: mahalli
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-mufid-fi-al-nil-al-said
  name:
    ar: القول المفيد في النيل السعيد
    en: al-Qawl al-Mufid fi al-Nil al-Sa'id
    translit: al-Qawl al-mufīd fī al-Nīl al-saʻīd
  genres:
    - geography
  prominence: 2
  sources:
    - work: zirikli
      at: جلال الدين المحلي
      for:
        - name
        - author
  review:
    status: model-labelled
