- id: al-hikam-al-ataiyya
  name:
    ar: الحكم العطائية
    en: al-Hikam al-Ata'iyya
    translit: al-Ḥikam al-ʻAṭāʼīyah
  genres:
    - sufism
  prominence: 5
  aliases:
    short-title:
      - الحكم
    popular-name:
      - حكم ابن عطاء الله
    english-title:
      - The Book of Wisdom
      - Sufi Aphorisms
    english-gloss:
      - The Aphorisms of Ibn Ata Allah
      - The Book of Aphorisms
  translations:
    - language: tr
      title: Hikem-i Atâiyye
    - language: de
      title: Bedrängnisse sind Teppiche voller Gnaden
    - language: id
      title: Kitab Al-Hikam
  ids:
    openiti: 0709IbnCataAllahSikandari.HikamCataiyya
  sources:
    - work: kashf
      at: 1/675
      for:
        - name
        - author
    - work: hadiyya
      at: 1/103
      for:
        - name
        - author
    - work: fihrist
      at: work_3103
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-al-minan-ibn-ata-allah
  name:
    ar: لطائف المنن
    en: Lata'if al-Minan
    translit: Laṭāʼif al-minan
  genres:
    - sufism
    - biography
  prominence: 3
  aliases:
    english-title:
      - The Subtle Blessings in the Saintly Lives of Abu al-Abbas al-Mursi and His Master Abu al-Hasan
  translations:
    - language: fr
      title: La Sagesse des maîtres soufis
  ids:
    openiti: 0709IbnCataAllahSikandari.LataifMinan
  sources:
    - work: kashf
      at: 2/1554
      for:
        - name
        - author
    - work: hadiyya
      at: 1/103
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanwir-fi-isqat-al-tadbir
  name:
    ar: التنوير في إسقاط التدبير
    en: al-Tanwir fi Isqat al-Tadbir
    translit: al-Tanwīr fī isqāṭ al-tadbīr
  genres:
    - sufism
  prominence: 3
  aliases:
    english-title:
      - The Book of Illumination
  translations:
    - language: fr
      title: De l'abandon de la volonté propre
  ids:
    openiti: 0709IbnCataAllahSikandari.TanwirFiIsqatTadbir
  sources:
    - work: kashf
      at: 1/502
      for:
        - name
        - author
    - work: hadiyya
      at: 1/103
      for:
        - name
        - author
    - work: kahhala
      at: 2/121
      for:
        - name
        - author
    - work: fihrist
      at: work_3548
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taj-al-arus-ibn-ata-allah
  name:
    ar: تاج العروس الحاوي لتهذيب النفوس
    en: Taj al-Arus al-Hawi li-Tahdhib al-Nufus
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - Sufism for Non-Sufis?
  sources:
    - work: kashf
      at: 1/269
      for:
        - author
  review:
    status: model-labelled

- id: miftah-al-falah-wa-misbah-al-arwah
  name:
    ar: مفتاح الفلاح ومصباح الأرواح
    en: Miftah al-Falah wa-Misbah al-Arwah
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - The Key to Salvation
  sources:
    - work: kahhala
      at: 2/121
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unwan-al-tawfiq
  name:
    ar: عنوان التوفيق في آداب الطريق
    en: Unwan al-Tawfiq fi Adab al-Tariq
    translit: ʻUnwān al-tawfīq fī ādāb al-ṭarīq
  genres:
    - sufism
  prominence: 2
  ids:
    openiti: 0709IbnCataAllahSikandari.CunwanTawfiq
  sources:
    - work: openiti
      at: 0709IbnCataAllahSikandari.CunwanTawfiq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qasd-al-mujarrad
  name:
    ar: القصد المجرد في معرفة الاسم المفرد
    en: al-Qasd al-Mujarrad fi Ma'rifat al-Ism al-Mufrad
    translit: al-Qaṣd al-mujarrad fī maʻrifat al-ism al-mufrad
  genres:
    - sufism
  prominence: 2
  ids:
    openiti: 0709IbnCataAllahSikandari.QasdMujarrad
  sources:
    - work: openiti
      at: 0709IbnCataAllahSikandari.QasdMujarrad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-marqa-ila-al-quds-al-abqa
  name:
    ar: المرقى إلى القدس الأبقى
    en: al-Marqa ila al-Quds al-Abqa
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 2/121
      for:
        - author
      says:
        name: المرقى إلى القدير الابقى
    - work: hadiyya
      at: 1/103
      for:
        - author
      says:
        name: المرقى إلى القدير الابقى
    - work: idah
      at: 2/469
      for:
        - author
      says:
        name: المرقى إلى القدير الابقى
  review:
    status: model-labelled
