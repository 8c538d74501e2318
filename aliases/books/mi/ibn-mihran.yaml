- id: al-mabsut-fi-al-qiraat
  name:
    ar: المبسوط في القراءات العشر
    en: al-Mabsut fi al-Qira'at al-Ashr
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 36104
      editor: سبيع حمزة حاكمي
      publisher: مجمع اللغة العربية
      place: دمشق
      year: 1981 CE
  ids:
    openiti: 0381IbnHusaynNaysaburi.MabsutFiQiraatCashar
  sources:
    - work: openiti
      at: 0381IbnHusaynNaysaburi.MabsutFiQiraatCashar
      for:
        - author
    - work: shamela
      at: "36104"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shamil-fi-al-qiraat
  name:
    ar: الشامل في القراءات
    en: al-Shamil fi al-Qira'at
    translit: al-Shāmil fī al-qirāʼāt
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1025
      for:
        - name
        - author
    - work: hadiyya
      at: 1/67
      for:
        - name
        - author
    - work: kahhala
      at: 1/208
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghaya-fi-al-qiraat
  name:
    ar: الغاية في القراءات
    en: al-Ghaya fi al-Qira'at
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kahhala
      at: 1/208
      for:
        - name
        - author
    - work: hadiyya
      at: 1/67
      for:
        - name
        - author
  review:
    status: model-labelled
