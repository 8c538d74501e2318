- id: maahid-al-tansis
  name:
    ar: معاهد التنصيص على شواهد التلخيص
    en: Ma'ahid al-Tansis
  genres:
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - معاهد التنصيص
  editions:
    - shamela: 6951
      editor: محمد محيي الدين عبد الحميد
      publisher: عالم الكتب
      place: بيروت
      volumes: 1
  relations:
    commentary-on:
      - talkhis-al-miftah
  ids:
    openiti: 0963CabdRahmanAbuFathCabbasi.MacahidTansis
  sources:
    - work: hadiyya
      at: 1/563
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nazm-al-wishah-ala-shawahid-talkhis-al-miftah
  name:
    ar: نظم الوشاح على شواهد تلخيص المفتاح
    en: Nazm al-Wishah ala Shawahid Talkhis al-Miftah
  genres:
    - rhetoric
  prominence: 1
  relations:
    commentary-on:
      - talkhis-al-miftah
  sources:
    - work: kahhala
      at: 5/205
      for:
        - name
        - author
    - work: hadiyya
      at: 1/563
      for:
        - name
        - author
    - work: kashf
      at: 2/1964
      for:
        - name
        - author
    - work: tdv
      at: abbasi-abdurrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-maqamat-al-hariri-abu-al-fath-al-abbasi
  name:
    ar: شرح مقامات الحريري لأبي الفتح العباسي
    en: Sharh Maqamat al-Hariri li-Abi al-Fath al-Abbasi
  genres:
    - literature
  prominence: 1
  relations:
    commentary-on:
      - maqamat-al-hariri
  sources:
    - work: kahhala
      at: 5/205
      for:
        - author
      says:
        name: شرح على مقامات الحريري
    - work: hadiyya
      at: 1/563
      for:
        - author
    - work: tdv
      at: abbasi-abdurrahim
      for:
        - name
        - author
  review:
    status: model-labelled
