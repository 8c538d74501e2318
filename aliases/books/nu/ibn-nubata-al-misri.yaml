- id: diwan-ibn-nubata-al-misri
  name:
    ar: ديوان ابن نباتة المصري
    en: Diwan Ibn Nubata al-Misri
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 148538
  ids:
    openiti: 0768IbnNubataShacir.Diwan
  sources:
    - work: kahhala
      at: 11/273
      for:
        - author
    - work: fihrist
      at: work_20786
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraid-al-suluk
  name:
    ar: فرائد السلوك في مصائد الملوك
    en: Fara'id al-Suluk fi Masa'id al-Muluk
    translit: Farāʼid al-sulūk fī maṣāʼid al-mulūk
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1243
      for:
        - name
        - author
    - work: hadiyya
      at: 2/164
      for:
        - name
        - author
    - work: tdv
      at: ibn-nubate-el-misri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: matla-al-fawaid-wa-majma-al-faraid
  name:
    ar: مطلع الفوائد ومجمع الفرائد
    en: Matla al-Fawa'id wa-Majma al-Fara'id
    translit: Maṭlaʻ al-fawāʼid wa-majmaʻ al-farāʼid
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1720
      for:
        - name
        - author
    - work: kahhala
      at: 11/273
      for:
        - author
      says:
        name: مطلع الفوائد في الأدب
    - work: tdv
      at: ibn-nubate-el-misri
      for:
        - name
        - author
    - work: fihrist
      at: work_4994
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qatr-al-nubati
  name:
    ar: القطر النباتي
    en: al-Qatr al-Nubati
    translit: al-Qaṭr al-Nubātī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1351
      for:
        - name
        - author
    - work: hadiyya
      at: 2/164
      for:
        - name
        - author
    - work: tdv
      at: ibn-nubate-el-misri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: saj-al-mutawwaq
  name:
    ar: سجع المطوق
    en: Saj al-Mutawwaq
    translit: Sajʻ al-muṭawwaq
  genres:
    - literature
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/979
      for:
        - name
        - author
    - work: hadiyya
      at: 2/164
      for:
        - name
        - author
    - work: kahhala
      at: 11/273
      for:
        - name
        - author
  review:
    status: model-labelled

- id: suluk-duwal-al-muluk
  name:
    ar: سلوك دول الملوك
    en: Suluk Duwal al-Muluk
    translit: Sulūk duwal al-mulūk
  genres:
    - governance
  prominence: 2
  sources:
    - work: kahhala
      at: 11/273
      for:
        - name
        - author
    - work: fihrist
      at: work_4463
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sarh-al-uyun
  name:
    ar: سرح العيون في شرح رسالة ابن زيدون
    en: Sarh al-Uyun fi Sharh Risalat Ibn Zaydun
    translit: Sarḥ al-ʻuyūn fī sharḥ Risālat Ibn Zaydūn
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - al-risala-al-hazliyya-li-ibn-zaydun
  sources:
    - work: fihrist
      at: work_3902
      for:
        - name
        - author
  review:
    status: model-labelled

- id: suq-al-raqiq
  name:
    ar: سوق الرقيق
    en: Suq al-Raqiq
    translit: Sūq al-raqīq
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1009
      for:
        - name
        - author
    - work: hadiyya
      at: 2/164
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zahr-al-manthur-ibn-nubata-al-misri
  name:
    ar: الزهر المنثور لابن نباتة المصري
    en: al-Zahr al-Manthur li-Ibn Nubata al-Misri
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/164
      for:
        - name
        - author
    - work: kashf
      at: 2/961
      for:
        - name
        - author
  review:
    status: model-labelled
