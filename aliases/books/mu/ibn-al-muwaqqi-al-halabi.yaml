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
        - name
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
