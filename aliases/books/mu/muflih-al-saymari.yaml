- id: al-tanbih-ala-gharaib-man-la-yahduruhu-al-faqih
  name:
    ar: التنبيه على غرائب من لا يحضره الفقيه
    en: al-Tanbih ala Ghara'ib Man la Yahduruhu al-Faqih
    translit: al-Tanbīh ʻalá gharāʼib Man lā yaḥḍuruhu al-faqīh
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/469
      for:
        - name
        - author
    - work: idah
      at: 1/326
      for:
        - name
        - author
    - work: kahhala
      at: 12/316
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-kalimat-fi-siyagh-al-uqud-wa-l-iqaat
  name:
    ar: جواهر الكلمات في صيغ العقود والإيقاعات
    en: Jawahir al-Kalimat fi Siyagh al-Uqud wa-l-Iqa'at
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/316
      for:
        - name
        - author
    - work: hadiyya
      at: 2/469
      for:
        - author
      says:
        name: جواهر الكلمات في العقود والايقاعات
    - work: idah
      at: 1/379
      for:
        - author
      says:
        name: جواهر الكلمات في العقود والايقاعات
  review:
    status: model-labelled

- id: kashf-al-iltibas-an-mujaz-abi-al-abbas
  name:
    ar: كشف الالتباس عن موجز أبي العباس
    en: Kashf al-Iltibas an Mujaz Abi al-Abbas
  genres:
    - jafari-fiqh
  prominence: 1
  ids:
    openiti: 0900MuflihSaymari.KashfIltibas
  sources:
    - work: openiti
      at: 0900MuflihSaymari.KashfIltibas
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-khilaf-wa-khulasat-al-ikhtilaf
  name:
    ar: تلخيص الخلاف وخلاصة الاختلاف
    en: Talkhis al-Khilaf wa-Khulasat al-Ikhtilaf
  genres:
    - jafari-fiqh
  prominence: 1
  relations:
    abridgement-of:
      - al-khilaf-li-al-tusi
  ids:
    openiti: 0900MuflihSaymari.TalkhisKhilaf
  sources:
    - work: openiti
      at: 0900MuflihSaymari.TalkhisKhilaf
      for:
        - name
        - author
  review:
    status: model-labelled
