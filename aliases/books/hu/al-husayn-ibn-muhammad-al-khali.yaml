- id: al-awdiya-wa-al-jibal-wa-al-rimal
  name:
    ar: الأودية والجبال والرمال
    en: al-Awdiya wa-l-Jibal wa-l-Rimal
    translit: al-Awdiyah wa-al-jibāl wa-al-rimāl
  genres:
    - geography
  prominence: 1
  sources:
    - work: kashf
      at: 2/1400
      for:
        - author
    - work: hadiyya
      at: 1/306
      for:
        - author
      says:
        name: كتاب الأودية والجبال
    - work: kahhala
      at: 4/46
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sinaat-al-shir-li-al-khali
  name:
    ar: صناعة الشعر للخالع
    en: Sina'at al-Shi'r li-l-Khali
    translit: Ṣināʻat al-shiʻr lil-Khāliʻ
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1082
      for:
        - name
        - author
    - work: hadiyya
      at: 1/306
      for:
        - name
        - author
    - work: kahhala
      at: 4/46
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takhayyulat-al-arab
  name:
    ar: تخيلات العرب
    en: Takhayyulat al-Arab
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 4/46
      for:
        - name
        - author
    - work: hadiyya
      at: 1/306
      for:
        - name
        - author
    - work: kashf
      at: 1/380
      for:
        - name
        - author
  review:
    status: model-labelled
