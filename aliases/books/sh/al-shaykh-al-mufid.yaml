- id: al-irshad-al-mufid
  name:
    ar: الإرشاد في معرفة حجج الله على العباد
    en: al-Irshad fi Ma'rifat Hujaj Allah ala al-Ibad
    translit: al-Irshād fī maʻrifat ḥujaj Allāh ʻalá al-ʻibād
  genres:
    - biography
    - history
  prominence: 3
  aliases:
    short-title:
      - الإرشاد
    english-title:
      - The Book of Guidance into the Lives of the Twelve Imams
  ids:
    openiti: 0413ShaykhMufid.Irshad
  sources:
    - work: kashf
      at: 1/71
      for:
        - author
  review:
    status: model-labelled

- id: awail-al-maqalat
  name:
    ar: أوائل المقالات
    en: Awa'il al-Maqalat
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/62
      for:
        - name
        - author
    - work: kahhala
      at: 12/80
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqnia-al-mufid
  name:
    ar: المقنعة
    en: al-Muqni'a
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 11/306
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ikhtisas-al-shaykh-al-mufid
  name:
    ar: الاختصاص
    en: al-Ikhtisas
  attribution: disputed
  attribution_note: Twelver scholars differ over the ascription.
  genres:
    - hadith-collections
  prominence: 2
  review:
    status: model-labelled

- id: al-jamal-wa-al-nusra
  name:
    ar: الجمل والنصرة لسيد العترة
    en: al-Jamal wa-l-Nusra
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/62
      for:
        - author
    - work: kahhala
      at: 11/306
      for:
        - author
  review:
    status: model-labelled

- id: tashih-itiqadat-al-imamiyya
  name:
    ar: تصحيح اعتقادات الإمامية
    en: Tashih I'tiqadat al-Imamiyya
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - al-itiqadat-al-saduq
  review:
    status: model-labelled

- id: amali-al-mufid
  name:
    ar: أمالي المفيد
    en: Amali al-Mufid
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    short-title:
      - الأمالي
  review:
    status: model-labelled
