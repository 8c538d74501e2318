- id: al-sirr-al-masun
  name:
    ar: السر المصون على كشف الظنون
    en: al-Sirr al-Masun
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 1237
  relations:
    continuation-of:
      - kashf-al-zunun
  review:
    status: model-labelled

- id: uqud-al-jawhar-fi-tarajim-man-lahum-khamsun-tasnifan-fa-mia-fa-akthar
  name:
    ar: عقود الجوهر في تراجم من لهم خمسون تصنيفا فمائة فأكثر
    en: Uqud al-Jawhar fi Tarajim man Lahum Khamsun Tasnifan fa-Mi'a fa-Akthar
    translit: ʻUqūd al-jawhar fī tarājim man lahum khamsūn taṣnīfan fa-miʼah fa-akthar
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: kahhala
      at: 3/161
      for:
        - name
        - author
    - work: tdv
      at: cemil-el-azm
      for:
        - name
        - author
  review:
    status: model-labelled
