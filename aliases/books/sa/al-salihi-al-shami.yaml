- id: subul-al-huda-wa-al-rashad
  name:
    ar: سبل الهدى والرشاد في سيرة خير العباد
    en: Subul al-Huda wa-l-Rashad
    translit: Subul al-hudá wa-al-rashād fī sīrat khayr al-ʻibād
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - سبل الهدى والرشاد
      - سبل الهدى
    popular-name:
      - السيرة الشامية
  editions:
    - shamela: 1693
      editor: عادل أحمد عبد الموجود وعلي محمد معوض
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1414/1993
      volumes: 12
  ids:
    openiti: 0942IbnYusufShami.SubulHuda
  sources:
    - work: kashf
      at: 2/978
      for:
        - name
        - author
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
    - work: kahhala
      at: 12/131
      for:
        - name
        - author
  review:
    status: model-labelled
