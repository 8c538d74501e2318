- id: ilham-al-fattah
  name:
    ar: إلهام الفتاح بحكمة إنزال الأرواح وبثها في الأشباح
    en: Ilham al-Fattah bi-Hikmat Inzal al-Arwah wa-Baththiha fi al-Ashbah
    translit: Ilhām al-Fattāḥ bi-ḥikmat inzāl al-arwāḥ wa-baththihā fī al-ashbāḥ
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kashf
      at: 1/159
      for:
        - name
        - author
    - work: hadiyya
      at: 2/249
      for:
        - author
    - work: kahhala
      at: 12/95
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-talwih-li-maani-asma-allah-al-husna-al-warida-fi-al-sahih
  name:
    ar: التلويح لمعاني أسماء الله الحسنى الواردة في الصحيح
    en: al-Talwih li-Ma'ani Asma Allah al-Husna al-Warida fi al-Sahih
    translit: al-Talwīḥ li-maʻānī asmāʼ Allāh al-ḥusná al-wāridah fī al-ṣaḥīḥ
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 1/482
      for:
        - name
        - author
    - work: hadiyya
      at: 2/249
      for:
        - name
        - author
    - work: kahhala
      at: 12/95
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashil-al-fahs-an-riwayat-al-imam-hafs
  name:
    ar: تسهيل الفحص عن رواية الإمام حفص
    en: Tashil al-Fahs an Riwayat al-Imam Hafs
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 12/95
      for:
        - name
        - author
    - work: hadiyya
      at: 2/249
      for:
        - author
    - work: idah
      at: 1/288
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hikam-al-laduniyya-wa-l-manazil-al-siddiqiyya
  name:
    ar: الحكم اللدنية والمنازل الصديقية
    en: al-Hikam al-Laduniyya wa-l-Manazil al-Siddiqiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 12/95
      for:
        - name
        - author
    - work: hadiyya
      at: 2/249
      for:
        - author
    - work: kashf
      at: 1/675
      for:
        - name
        - author
  review:
    status: model-labelled
