- id: naqd-al-shir
  name:
    ar: نقد الشعر
    en: Naqd al-Shi'r
    translit: Naqd al-shiʻr
  genres:
    - rhetoric
  prominence: 3
  aliases:
    english-gloss:
      - The Criticism of Poetry
      - The Assaying of Poetry
  editions:
    - shamela: 28181
      publisher: مطبعة الجوائب
      year: 1302
      volumes: 1
  ids:
    openiti: 0337QudamaIbnJacfar.NaqdShicr
  sources:
    - work: kahhala
      at: 8/128
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "144"
      for:
        - name
        - author
    - work: zirikli
      at: قدامة بن جعفر
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kharaj-wa-sinaat-al-kitaba
  name:
    ar: الخراج وصناعة الكتابة
    en: al-Kharaj wa-Sina'at al-Kitaba
  genres:
    - governance
    - geography
  prominence: 2
  aliases:
    short-title:
      - الخراج
  editions:
    - shamela: 11767
      publisher: دار الرشيد
      place: بغداد
      year: 1981 CE
  ids:
    openiti: 0337QudamaIbnJacfar.Kharaj
  sources:
    - work: hadiyya
      at: 1/835
      for:
        - author
    - work: kahhala
      at: 8/128
      for:
        - author
    - work: zirikli
      at: قدامة بن جعفر
      for:
        - author
  review:
    status: model-labelled

- id: jawahir-al-alfaz
  name:
    ar: جواهر الألفاظ
    en: Jawahir al-Alfaz
    translit: Jawāhir al-alfāẓ
  genres:
    - philology
  prominence: 2
  sources:
    - work: zirikli
      at: قدامة بن جعفر
      for:
        - name
        - author
    - work: tdv
      at: kudame-b-cafer
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-qulub-wa-zad-al-musafir
  name:
    ar: نزهة القلوب وزاد المسافر
    en: Nuzhat al-Qulub wa-Zad al-Musafir
    translit: Nuzhat al-qulūb wa-zād al-musāfir
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1945
      for:
        - name
        - author
    - work: hadiyya
      at: 1/835
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahr-al-rabi-fi-al-akhbar
  name:
    ar: زهر الربيع في الأخبار
    en: Zahr al-Rabi fi al-Akhbar
    translit: Zahr al-rabīʻ fī al-akhbār
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 2/959
      for:
        - name
        - author
    - work: hadiyya
      at: 1/835
      for:
        - name
        - author
    - work: kahhala
      at: 8/128
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-ibn-al-mutazz
  name:
    ar: الرد على ابن المعتز
    en: al-Radd ala Ibn al-Mu'tazz
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/835
      for:
        - name
        - author
    - work: tdv
      at: kudame-b-cafer
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tiryaq-al-fikr
  name:
    ar: ترياق الفكر
    en: Tiryaq al-Fikr
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/835
      for:
        - name
        - author
    - work: kashf
      at: 1/402
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jala-al-huzn
  name:
    ar: جلاء الحزن
    en: Jala al-Huzn
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/835
      for:
        - name
        - author
    - work: kashf
      at: 1/592
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sinaat-al-jadal-qudama-ibn-jafar
  name:
    ar: صناعة الجدل لقدامة بن جعفر
    en: Sina'at al-Jadal li-Qudama ibn Ja'far
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 8/128
      for:
        - name
        - author
    - work: hadiyya
      at: 1/835
      for:
        - name
        - author
  review:
    status: model-labelled
