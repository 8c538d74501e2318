- id: tafsir-al-khazin
  name:
    ar: لباب التأويل في معاني التنزيل
    en: Lubab al-Ta'wil
    translit: Lubāb al-taʼwīl fī maʻānī al-tanzīl
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - لباب التأويل
    popular-name:
      - تفسير الخازن
  editions:
    - shamela: 23628
      editor: محمد علي شاهين
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1415
  relations:
    selection-from:
      - tafsir-al-baghawi
  ids:
    openiti: 0741KhazinBaghdadi.LubabTawil
  sources:
    - work: kashf
      at: 2/1540
      for:
        - name
        - author
    - work: hadiyya
      at: 1/718
      for:
        - name
        - author
    - work: kahhala
      at: 7/177
      for:
        - name
        - author
  review:
    status: model-labelled
