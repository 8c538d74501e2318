- id: al-asmaiyyat
  name:
    ar: الأصمعيات
    en: al-Asma'iyyat
    translit: al-Aṣmaʻīyāt
  role: compiler
  genres:
    - poetry
  prominence: 3
  editions:
    - shamela: 6905
      editor: أحمد محمد شاكر وعبد السلام محمد هارون
      publisher: دار المعارف
      year: 1993 CE
  ids:
    openiti: 0216IbnQuraybAsmaci.Asmaciyyat
  sources:
    - work: zirikli
      at: الاصمعي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fuhulat-al-shuara
  name:
    ar: فحولة الشعراء
    en: Fuhulat al-Shu'ara
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1597
      editor: ش. توري
      publisher: دار الكتاب الجديد
      place: بيروت
      year: 1400/1980
      volumes: 1
  ids:
    openiti: 0216IbnQuraybAsmaci.FuhulatShucara
  sources:
    - work: openiti
      at: 0216IbnQuraybAsmaci.FuhulatShucara
      for:
        - author
    - work: shamela
      at: "1597"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibil-al-asmai
  name:
    ar: الإبل
    en: al-Ibil
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 9208
      editor: حاتم صالح الضامن
      publisher: دار البشائر
      place: دمشق
      year: 1424/2003
      volumes: 1
  ids:
    openiti: 0216IbnQuraybAsmaci.Ibl
  sources:
    - work: idah
      at: 2/261
      for:
        - name
        - author
    - work: hadiyya
      at: 1/623
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "61"
      for:
        - name
        - author
    - work: zirikli
      at: الاصمعي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sha-al-asmai
  name:
    ar: الشاء
    en: al-Sha
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 8826
      editor: صبيح التميمي
      publisher: دار أسامة
      place: بيروت
      year: 1407/1987
      volumes: 1
  ids:
    openiti: 0216IbnQuraybAsmaci.Sha
  sources:
    - work: idah
      at: 2/304
      for:
        - name
        - author
    - work: zirikli
      at: الاصمعي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khalq-al-insan
  name:
    ar: خلق الإنسان
    en: Khalq al-Insan
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 5405
  ids:
    openiti: 0216IbnQuraybAsmaci.KhalqInsan
  sources:
    - work: hadiyya
      at: 1/623
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "61"
      for:
        - name
        - author
    - work: zirikli
      at: الاصمعي
      for:
        - name
        - author
  review:
    status: model-labelled
