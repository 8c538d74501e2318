- id: kashf-al-maani-wa-al-bayan
  name:
    ar: كشف المعاني والبيان عن رسائل بديع الزمان
    en: Kashf al-Ma'ani wa-l-Bayan an Rasa'il Badi al-Zaman
    translit: Kashf al-maʻānī wa-al-bayān ʻan Rasāʼil Badīʻ al-Zamān
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/45
      for:
        - author
    - work: idah
      at: 2/367
      for:
        - name
        - author
    - work: kahhala
      at: 1/61
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraid-al-laal
  name:
    ar: فرائد اللآل في مجمع الأمثال
    en: Fara'id al-La'al fi Majma al-Amthal
    translit: Farāʼid al-laʼāl fī Majmaʻ al-amthāl
  genres:
    - literature
  prominence: 1
  relations:
    versification-of:
      - majma-al-amthal
  sources:
    - work: hadiyya
      at: 1/45
      for:
        - name
        - author
    - work: idah
      at: 2/184
      for:
        - name
        - author
    - work: kahhala
      at: 1/61
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsil-al-lulu-wa-l-marjan
  name:
    ar: تفصيل اللؤلؤ والمرجان في فصول الحكم والبيان
    en: Tafsil al-Lu'lu wa-l-Marjan fi Fusul al-Hikam wa-l-Bayan
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 1/61
      for:
        - name
        - author
    - work: hadiyya
      at: 1/45
      for:
        - name
        - author
    - work: idah
      at: 1/311
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibda-al-ibda-li-fath-bab-al-bina
  name:
    ar: إبداع الإبداء لفتح باب البناء
    en: Ibda al-Ibda li-Fath Bab al-Bina
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/45
      for:
        - name
        - author
    - work: idah
      at: 1/10
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uqud-al-munazara-fi-badai-al-mughayara
  name:
    ar: عقود المناظرة في بدائع المغايرة
    en: Uqud al-Munazara fi Bada'i al-Mughayara
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/45
      for:
        - name
        - author
    - work: idah
      at: 2/115
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraid-al-atwaq-fi-ajyad-mahasin-al-akhlaq
  name:
    ar: فرائد الأطواق في أجياد محاسن الأخلاق
    en: Fara'id al-Atwaq fi Ajyad Mahasin al-Akhlaq
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/45
      for:
        - name
        - author
    - work: idah
      at: 2/181
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muhadhdhab-al-tahdhib-ibrahim-al-ahdab
  name:
    ar: مهذب التهذيب لإبراهيم الأحدب
    en: Muhadhdhab al-Tahdhib li-Ibrahim al-Ahdab
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 1/61
      for:
        - name
        - author
    - work: hadiyya
      at: 1/45
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-arab-an-sirr-al-adab
  name:
    ar: كشف الأرب عن سر الأدب
    en: Kashf al-Arab an Sirr al-Adab
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/45
      for:
        - name
        - author
    - work: idah
      at: 2/353
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashwat-al-sahba-fi-sinaat-al-insha
  name:
    ar: نشوة الصهباء في صناعة الإنشاء
    en: Nashwat al-Sahba fi Sina'at al-Insha
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/45
      for:
        - name
        - author
    - work: idah
      at: 2/648
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafh-al-miski-fi-al-shir-al-bayruti
  name:
    ar: النفح المسكي في الشعر البيروتي
    en: al-Nafh al-Miski fi al-Shi'r al-Bayruti
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/45
      for:
        - name
        - author
    - work: idah
      at: 2/668
      for:
        - name
        - author
  review:
    status: model-labelled
