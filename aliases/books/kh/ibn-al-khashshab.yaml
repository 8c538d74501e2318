- id: al-qasida-al-ajiba-wa-al-mufrada-al-ghariba
  name:
    ar: القصيدة العجيبة والمفردة الغريبة ذات الأسئلة المفحمة والمعاني المحكمة
    en: al-Qasida al-Ajiba wa-l-Mufrada al-Ghariba
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 94
  review:
    status: model-labelled

- id: al-murtajal-fi-sharh-al-jumal
  name:
    ar: المرتجل في شرح الجمل
    en: al-Murtajal fi Sharh al-Jumal
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 18262
      editor: علي حيدر
      year: 1392/1972
  relations:
    commentary-on:
      - al-jumal-fi-al-nahw-li-abd-al-qahir-al-jurjani
  ids:
    openiti: 0567IbnKhashshabBaghdadi.Murtajal
  sources:
    - work: kashf
      at: 1/602
      for:
        - author
    - work: kahhala
      at: 6/20
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-mawalid-al-aimma
  name:
    ar: تاريخ مواليد الأئمة
    en: Tarikh Mawalid al-A'imma
    translit: Tārīkh mawālīd al-aʼimmah
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - مواليد أهل البيت
  ids:
    openiti: 0567IbnKhashshabBaghdadi.TarikhMawalidAimma
  sources:
    - work: kashf
      at: 2/1894
      for:
        - name
        - author
    - work: hadiyya
      at: 1/456
      for:
        - name
        - author
    - work: openiti
      at: 0567IbnKhashshabBaghdadi.TarikhMawalidAimma
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lami-fi-al-nahw
  name:
    ar: اللامع في النحو
    en: al-Lami fi al-Nahw
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/456
      for:
        - name
        - author
    - work: kashf
      at: 2/1536
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-hariri-fi-al-maqamat
  name:
    ar: الرد على الحريري في المقامات
    en: al-Radd ala al-Hariri fi al-Maqamat
  genres:
    - philology
  prominence: 1
  sources:
    - work: fihrist
      at: work_1589
      for:
        - name
        - author
  review:
    status: model-labelled
