- id: nayl-al-maram-li-waqf-hamza-wa-hisham
  name:
    ar: نيل المرام لوقف حمزة وهشام
    en: Nayl al-Maram li-Waqf Hamza wa-Hisham
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 7/175
      for:
        - name
        - author
    - work: hadiyya
      at: 1/765
      for:
        - name
        - author
    - work: idah
      at: 2/698
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-hisan
  name:
    ar: الدرر الحسان في حل مشكل قوله تعالى الآن
    en: al-Durar al-Hisan fi Hall Mushkil Qawlihi Ta'ala al-An
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 7/175
      for:
        - author
      says:
        name: الدرر الحسان في حل مشكل قوله الآن
    - work: hadiyya
      at: 1/765
      for:
        - author
      says:
        name: الدرر الحسان في حل مشكلات قوله الآن
    - work: idah
      at: 1/465
      for:
        - author
      says:
        name: الدرر الحسان في حل مشكل قوله الآن
  review:
    status: model-labelled

- id: tatir-al-anfas
  name:
    ar: تعطير الأنفاس بمناقب سيدي أبي الحسن الشاذلي وسيدي أبي العباس
    en: Ta'tir al-Anfas bi-Manaqib Sayyidi Abi al-Hasan al-Shadhili wa-Sayyidi Abi al-Abbas
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 7/175
      for:
        - name
        - author
    - work: hadiyya
      at: 1/765
      for:
        - name
        - author
  review:
    status: model-labelled
