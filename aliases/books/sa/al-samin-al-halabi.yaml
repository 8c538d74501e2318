- id: al-durr-al-masun
  name:
    ar: الدر المصون في علوم الكتاب المكنون
    en: al-Durr al-Masun
    translit: al-Durr al-maṣūn fī ʻulūm al-Kitāb al-maknūn
  genres:
    - tafsir
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الدر المصون
  editions:
    - shamela: 9057
      editor: أحمد محمد الخراط
      publisher: دار القلم
      place: دمشق
      volumes: 11
  ids:
    openiti: 0756IbnYusufSaminHalabi.DurrMasun
  sources:
    - work: idah
      at: 1/448
      for:
        - author
    - work: hadiyya
      at: 1/111
      for:
        - author
    - work: kahhala
      at: 2/211
      for:
        - author
  review:
    status: model-labelled

- id: umdat-al-huffaz
  name:
    ar: عمدة الحفاظ في تفسير أشرف الألفاظ
    en: Umdat al-Huffaz
  genres:
    - quranic-sciences
    - dictionaries
  prominence: 2
  aliases:
    short-title:
      - عمدة الحفاظ
  editions:
    - shamela: 17829
      editor: محمد باسل عيون السود
      publisher: دار الكتب العلمية
      year: 1417/1996
      volumes: 4
  ids:
    openiti: 0756IbnYusufSaminHalabi.CumdatHuffaz
  sources:
    - work: kashf
      at: 2/1166
      for:
        - name
        - author
    - work: hadiyya
      at: 1/111
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-wajiz
  name:
    ar: القول الوجيز في أحكام الكتاب العزيز
    en: al-Qawl al-Wajiz fi Ahkam al-Kitab al-Aziz
    translit: al-Qawl al-wajīz fī aḥkām al-Kitāb al-ʻazīz
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1366
      for:
        - name
        - author
    - work: hadiyya
      at: 1/111
      for:
        - author
    - work: kahhala
      at: 2/211
      for:
        - name
        - author
    - work: tdv
      at: semin-el-halebi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-nadid-fi-sharh-al-qasid
  name:
    ar: العقد النضيد في شرح القصيد
    en: al-Iqd al-Nadid fi Sharh al-Qasid
    translit: al-ʻIqd al-naḍīd fī sharḥ al-Qaṣīd
  genres:
    - recitation
  prominence: 2
  relations:
    commentary-on:
      - al-shatibiyya
  sources:
    - work: hadiyya
      at: 1/111
      for:
        - name
        - author
    - work: kahhala
      at: 2/211
      for:
        - name
        - author
    - work: tdv
      at: semin-el-halebi
      for:
        - name
        - author
  review:
    status: model-labelled
