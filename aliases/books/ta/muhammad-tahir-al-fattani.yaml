- id: majma-bihar-al-anwar
  name:
    ar: مجمع بحار الأنوار
    en: Majma Bihar al-Anwar
  genres:
    - dictionaries
  prominence: 2
  aliases:
    full-title:
      - مجمع بحار الأنوار في غرائب التنزيل ولطائف الأخبار
  editions:
    - shamela: 13631
  ids:
    openiti: 0986IbnCaliFattani.MajmacBihar
  sources:
    - work: kashf
      at: 2/1599
      for:
        - author
    - work: idah
      at: 2/433
      for:
        - name
        - author
    - work: hadiyya
      at: 2/255
      for:
        - name
        - author
    - work: kahhala
      at: 10/100
      for:
        - name
        - author
    - work: zirikli
      at: الفتني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-mawduat-al-fattani
  name:
    ar: تذكرة الموضوعات
    en: Tadhkirat al-Mawdu'at
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 12738
      publisher: إدارة الطباعة المنيرية
      year: 1343
  ids:
    openiti: 0986IbnCaliFattani.TadhkiratMawducat
  sources:
    - work: hadiyya
      at: 2/255
      for:
        - name
        - author
    - work: kahhala
      at: 10/100
      for:
        - name
        - author
    - work: zirikli
      at: الفتني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mughni-fi-dabt-al-asma
  name:
    ar: المغني في ضبط الأسماء لرواة الأنباء
    en: al-Mughni fi Dabt al-Asma
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 357
      editor: زين العابدين الأعظمي
      publisher: الرحيم أكاديمي
      place: كراتشي
      year: 1428
  sources:
    - work: hadiyya
      at: 2/255
      for:
        - author
  review:
    status: model-labelled

- id: kifayat-al-mufarritin
  name:
    ar: كفاية المفرطين
    en: Kifayat al-Mufarritin
    translit: Kifāyat al-mufarriṭīn
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-shafiya-ibn-al-hajib
  sources:
    - work: idah
      at: 2/374
      for:
        - name
        - author
    - work: kahhala
      at: 10/100
      for:
        - name
        - author
    - work: tdv
      at: fetteni
      for:
        - name
        - author
  review:
    status: model-labelled
