- id: diwan-al-sababa
  name:
    ar: ديوان الصبابة
    en: Diwan al-Sababa
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 580
  ids:
    openiti: 0776IbnAbiHajala.DiwanSababa
  sources:
    - work: kashf
      at: 1/796
      for:
        - name
        - author
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: kahhala
      at: 2/201
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي حجلة
      for:
        - name
        - author
    - work: fihrist
      at: work_2797
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sukkardan-al-sultan
  name:
    ar: سكردان السلطان
    en: Sukkardan al-Sultan
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: kahhala
      at: 2/201
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي حجلة
      for:
        - name
        - author
    - work: fihrist
      at: work_1232
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jiwar-al-akhyar
  name:
    ar: جوار الأخيار في دار القرار
    en: Jiwar al-Akhyar fi dar al-Qarar
    translit: Jiwār al-akhyār fī dār al-qarār
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/609
      for:
        - name
        - author
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي حجلة
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-hacele
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mantiq-al-tayr-li-ibn-abi-hajala
  name:
    ar: منطق الطير لابن أبي حجلة
    en: Mantiq al-Tayr li-Ibn Abi Hajala
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1864
      for:
        - name
        - author
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: kahhala
      at: 2/201
      for:
        - name
        - author
  review:
    status: model-labelled

- id: salwat-al-hazin
  name:
    ar: سلوة الحزين في موت البنين
    en: Salwat al-Hazin fi Mawt al-Banin
    translit: Salwat al-ḥazīn fī mawt al-banīn
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/404
      for:
        - name
        - author
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-hacele
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tari-ala-al-sukkardan
  name:
    ar: الطارئ على السكردان
    en: al-Tari ala al-Sukkardan
    translit: al-Ṭāriʼ ʻalá al-Sukkardān
  genres:
    - literature
  prominence: 2
  sources:
    - work: zirikli
      at: ابن أبي حجلة
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-hacele
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unmudhaj-al-qital
  name:
    ar: أنموذج القتال في نقل العوال
    en: Unmudhaj al-Qital fi Naql al-Awal
    translit: Unmūdhaj al-qitāl fī naql al-ʻawāl
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: idah
      at: 1/136
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-hacele
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maghnatis-al-durr-al-nafis
  name:
    ar: مغناطيس الدر النفيس
    en: Maghnatis al-Durr al-Nafis
    translit: Maghnāṭīs al-durr al-nafīs
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-hacele
      for:
        - name
        - author
  review:
    status: model-labelled
