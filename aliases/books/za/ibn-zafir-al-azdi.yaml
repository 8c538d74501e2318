- id: badai-al-badaih
  name:
    ar: بدائع البدائه
    en: Bada'i al-Bada'ih
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 21559
  ids:
    openiti: 0613CaliIbnZafir.BadaicBadaih
  sources:
    - work: hadiyya
      at: 1/706
      for:
        - name
        - author
    - work: kahhala
      at: 7/113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharaib-al-tanbihat-ala-ajaib-al-tashbihat
  name:
    ar: غرائب التنبيهات على عجائب التشبيهات
    en: Ghara'ib al-Tanbihat ala Aja'ib al-Tashbihat
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 1595
      editor: محمد زغلول سلام ومصطفى الصاوي الجويني
      publisher: دار المعارف
      place: القاهرة
  ids:
    openiti: 0613CaliIbnZafir.GharaibTanbihat
  sources:
    - work: kashf
      at: 2/1195
      for:
        - name
        - author
    - work: hadiyya
      at: 1/706
      for:
        - name
        - author
    - work: kahhala
      at: 7/113
      for:
        - author
  review:
    status: model-labelled

- id: akhbar-al-duwal-al-munqatia
  name:
    ar: أخبار الدول المنقطعة
    en: Akhbar al-Duwal al-Munqati'a
    translit: Akhbār al-duwal al-munqaṭiʻah
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0613CaliIbnZafir.AkhbarDuwalMunqatica
  sources:
    - work: kashf
      at: 1/762
      for:
        - author
      says:
        name: الدول المنقطعة
    - work: hadiyya
      at: 1/706
      for:
        - author
      says:
        name: الدول المنقطعة في التاريخ
    - work: kahhala
      at: 7/113
      for:
        - author
      says:
        name: الدول المنقطعة
    - work: openiti
      at: 0613CaliIbnZafir.AkhbarDuwalMunqatica
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asas-al-siyasa
  name:
    ar: أساس السياسة
    en: Asas al-Siyasa
    translit: Asās al-siyāsah
  genres:
    - governance
  prominence: 2
  sources:
    - work: kashf
      at: 1/74
      for:
        - name
        - author
    - work: hadiyya
      at: 1/706
      for:
        - name
        - author
    - work: kahhala
      at: 7/113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafais-al-dhakhira
  name:
    ar: نفائس الذخيرة
    en: Nafa'is al-Dhakhira
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/706
      for:
        - name
        - author
    - work: kashf
      at: 2/1965
      for:
        - name
        - author
  review:
    status: model-labelled
