- id: tuhfat-al-amin
  name:
    ar: تحفة الأمين فيمن يقبل قوله بلا يمين
    en: Tuhfat al-Amin
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10049
      editor: عبد الله بن معتق السهلي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2003
  ids:
    openiti: 0868IbnCumarBulqini.TuhfatAmin
  sources:
    - work: kashf
      at: 1/363
      for:
        - name
        - author
    - work: hadiyya
      at: 1/422
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-fard
  name:
    ar: الجوهر الفرد فيما يخالف فيه الحر العبد
    en: al-Jawhar al-Fard fima Yukhalifu Fihi al-Hurr al-Abd
    translit: al-Jawhar al-fard fīmā yukhālifu fīhi al-ḥurr al-ʻabd
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/619
      for:
        - name
        - author
    - work: hadiyya
      at: 1/422
      for:
        - name
        - author
    - work: kahhala
      at: 5/9
      for:
        - name
        - author
    - work: zirikli
      at: البلقيني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tajarrud-wa-al-ihtimam
  name:
    ar: التجرد والاهتمام بجمع فتاوى الوالد شيخ الإسلام
    en: al-Tajarrud wa-l-Ihtimam bi-Jam Fatawa al-Walid Shaykh al-Islam
    translit: al-Tajarrud wa-al-ihtimām bi-jamʻ fatāwá al-wālid Shaykh al-Islām
  genres:
    - fatwas
  prominence: 2
  sources:
    - work: kashf
      at: 1/345
      for:
        - name
        - author
    - work: hadiyya
      at: 1/422
      for:
        - name
        - author
    - work: kahhala
      at: 5/9
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-mufid
  name:
    ar: القول المفيد في اشتراط الترتيب بين كلمتي التوحيد
    en: al-Qawl al-Mufid fi Ishtirat al-Tartib bayna Kalimatay al-Tawhid
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 5/9
      for:
        - name
        - author
    - work: hadiyya
      at: 1/422
      for:
        - name
        - author
  review:
    status: model-labelled
