- id: al-iqd-al-thamin-al-fasi
  name:
    ar: العقد الثمين في تاريخ البلد الأمين
    en: al-Iqd al-Thamin
  genres:
    - biography
    - history
  prominence: 2
  aliases:
    short-title:
      - العقد الثمين
  editions:
    - shamela: 20989
      editor: محمد عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1998 CE
      volumes: 7
  ids:
    openiti: 0832TaqiFasi.CiqdThamin
  sources:
    - work: kashf
      at: 2/1150
      for:
        - name
        - author
    - work: hadiyya
      at: 2/187
      for:
        - name
        - author
    - work: kahhala
      at: 8/300
      for:
        - name
        - author
    - work: zirikli
      at: الفاسي
      for:
        - author
    - work: fihrist
      at: work_41
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-gharam
  name:
    ar: شفاء الغرام بأخبار البلد الحرام
    en: Shifa al-Gharam
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - شفاء الغرام
  editions:
    - shamela: 8362
      publisher: دار الكتب العلمية
      year: 1421/2000
      volumes: 2
  ids:
    openiti: 0832TaqiFasi.ShifaGharam
  sources:
    - work: kashf
      at: 2/1051
      for:
        - author
    - work: hadiyya
      at: 2/187
      for:
        - name
        - author
    - work: kahhala
      at: 8/300
      for:
        - name
        - author
    - work: zirikli
      at: الفاسي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhayl-al-taqyid
  name:
    ar: ذيل التقييد في رواة السنن والأسانيد
    en: Dhayl al-Taqyid
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 8884
      editor: كمال يوسف الحوت
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1410/1990
      volumes: 2
  relations:
    continuation-of:
      - al-taqyid-ibn-nuqta
  ids:
    openiti: 0832TaqiFasi.DhaylTaqyid
  sources:
    - work: hadiyya
      at: 2/187
      for:
        - author
    - work: kahhala
      at: 8/300
      for:
        - author
  review:
    status: model-labelled
