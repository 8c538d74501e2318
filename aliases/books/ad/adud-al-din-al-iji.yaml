- id: al-mawaqif-al-iji
  name:
    ar: المواقف في علم الكلام
    en: al-Mawaqif fi Ilm al-Kalam
    translit: al-Mawāqif fī ʻilm al-kalām
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - المواقف
  ids:
    openiti: 0756CadudDinIji.Mawaqif
  sources:
    - work: kashf
      at: 2/1893
      for:
        - author
    - work: kahhala
      at: 5/119
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-adud
  name:
    ar: شرح العضد على مختصر المنتهى الأصولي
    en: Sharh al-Adud
    translit: Sharḥ al-ʻAḍud ʻalá Mukhtaṣar al-Muntahá al-uṣūlī
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - شرح العضد
    popular-name:
      - شرح العضد على مختصر ابن الحاجب
  editions:
    - shamela: 133411
      editor: محمد حسن محمد حسن إسماعيل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2004
      volumes: 3
  relations:
    commentary-on:
      - mukhtasar-al-muntaha
  ids:
    openiti: 0756CadudDinIji.SharhCadud
  sources:
    - work: kahhala
      at: 4/193
      for:
        - author
  review:
    status: model-labelled

- id: al-aqaid-al-adudiyya
  name:
    ar: العقائد العضدية
    en: al-Aqa'id al-Adudiyya
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1144
      for:
        - name
        - author
    - work: hadiyya
      at: 1/527
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-ghiyathiyya
  name:
    ar: الفوائد الغياثية
    en: al-Fawa'id al-Ghiyathiyya
    translit: al-Fawāʼid al-Ghiyāthīyah
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/1299
      for:
        - name
        - author
    - work: kahhala
      at: 5/119
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-tafsir
  name:
    ar: تحقيق التفسير في تكثير التنوير
    en: Tahqiq al-Tafsir fi Takthir al-Tanwir
    translit: Taḥqīq al-tafsīr fī takthīr al-tanwīr
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/527
      for:
        - name
        - author
    - work: idah
      at: 1/264
      for:
        - name
        - author
    - work: kahhala
      at: 5/119
      for:
        - name
        - author
    - work: tdv
      at: ici-adududdin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-al-akhlaq-li-al-iji
  name:
    ar: رسالة الأخلاق للإيجي
    en: Risalat al-Akhlaq li-l-Iji
    translit: Risālat al-akhlāq lil-Ījī
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 0756CadudDinIji.RisalatAkhlaq
  sources:
    - work: openiti
      at: 0756CadudDinIji.RisalatAkhlaq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-wadiyya-al-adudiyya
  name:
    ar: الرسالة الوضعية العضدية
    en: al-Risala al-Wad'iyya al-Adudiyya
    translit: al-Risālah al-waḍʻīyah al-ʻAḍudīyah
  genres:
    - philology
  prominence: 2
  sources:
    - work: fihrist
      at: work_5681
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-kalam-li-al-iji
  name:
    ar: جواهر الكلام للإيجي
    en: Jawahir al-Kalam li-l-Iji
    translit: Jawāhir al-kalām lil-Ījī
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/616
      for:
        - name
        - author
    - work: hadiyya
      at: 1/527
      for:
        - name
        - author
  review:
    status: model-labelled
