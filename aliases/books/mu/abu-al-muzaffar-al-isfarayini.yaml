- id: al-tabsir-fi-al-din
  name:
    ar: التبصير في الدين
    en: al-Tabsir fi al-Din
  genres:
    - sects
    - creed
  prominence: 2
  aliases:
    full-title:
      - التبصير في الدين وتمييز الفرقة الناجية عن الفرق الهالكين
  editions:
    - shamela: 6376
      editor: كمال يوسف الحوت
      publisher: عالم الكتب
      year: 1403/1983
  ids:
    openiti: 0471IbnMuhammadIsfaraini.TabsirFiDin
  sources:
    - work: hadiyya
      at: 1/430
      for:
        - name
        - author
    - work: kahhala
      at: 5/38
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taj-al-tarajim-fi-tafsir-al-quran-li-al-aajim
  name:
    ar: تاج التراجم في تفسير القرآن للأعاجم
    en: Taj al-Tarajim fi Tafsir al-Qur'an li-l-A'ajim
    translit: Tāj al-tarājim fī tafsīr al-Qurʼān lil-aʻājim
  language: fa
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/268
      for:
        - name
        - author
    - work: hadiyya
      at: 1/430
      for:
        - name
        - author
    - work: kahhala
      at: 5/38
      for:
        - name
        - author
    - work: tdv
      at: isferayini-sehfur-b-tahir
      for:
        - name
        - author
    - work: fihrist
      at: work_4345
      for:
        - name
        - author
  review:
    status: model-labelled
