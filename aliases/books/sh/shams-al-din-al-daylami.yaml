- id: muhimmat-al-wasilin
  name:
    ar: مهمات الواصلين من الصوفية البالغين
    en: Muhimmat al-Wasilin min al-Sufiyya al-Balighin
    translit: Muhimmāt al-wāṣilīn min al-Ṣūfīyah al-bālighīn
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1916
      for:
        - name
        - author
    - work: hadiyya
      at: 2/103
      for:
        - name
        - author
    - work: idah
      at: 2/610
      for:
        - name
        - author
    - work: kahhala
      at: 10/257
      for:
        - name
        - author
  review:
    status: model-labelled

- id: usul-madhahib-al-urafa
  name:
    ar: أصول مذاهب العرفاء بالله
    en: Usul Madhahib al-Urafa bi-Allah
    translit: Uṣūl madhāhib al-ʻurafāʼ bi-Allāh
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/115
      for:
        - name
        - author
    - work: hadiyya
      at: 2/103
      for:
        - name
        - author
    - work: kahhala
      at: 10/257
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tajrid-fi-radd-maqasid-al-falasifa
  name:
    ar: التجريد في رد مقاصد الفلاسفة
    en: al-Tajrid fi Radd Maqasid al-Falasifa
    translit: al-Tajrīd fī radd Maqāṣid al-falāsifah
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/351
      for:
        - name
        - author
    - work: hadiyya
      at: 2/103
      for:
        - name
        - author
    - work: kahhala
      at: 10/257
      for:
        - name
        - author
  review:
    status: model-labelled

- id: burhan-al-mahabba
  name:
    ar: برهان المحبة
    en: Burhan al-Mahabba
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 10/257
      for:
        - name
        - author
    - work: hadiyya
      at: 2/103
      for:
        - name
        - author
    - work: idah
      at: 1/179
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-asrar-shams-al-din-al-daylami
  name:
    ar: جواهر الأسرار لشمس الدين الديلمي
    en: Jawahir al-Asrar li-Shams al-Din al-Daylami
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/103
      for:
        - name
        - author
    - work: kashf
      at: 1/612
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-haqaiq-bi-kunh-al-daqaiq
  name:
    ar: كشف الحقائق بكنه الدقائق
    en: Kashf al-Haqa'iq bi-Kunh al-Daqa'iq
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/103
      for:
        - name
        - author
    - work: idah
      at: 2/359
      for:
        - name
        - author
  review:
    status: model-labelled
