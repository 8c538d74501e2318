- id: ihda-al-lataif
  name:
    ar: إهداء اللطائف من أخبار الطائف
    en: Ihda al-Lata'if min Akhbar al-Ta'if
    translit: Ihdāʼ al-laṭāʼif min akhbār al-Ṭāʼif
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/294
      for:
        - name
        - author
    - work: idah
      at: 1/151
      for:
        - author
      says:
        name: اهداء اللطائف في اخبار الطائف
    - work: kahhala
      at: 3/264
      for:
        - name
        - author
    - work: tdv
      at: uceymi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-faraj-bada-al-shidda
  name:
    ar: الفرج بعد الشدة في أن النصارى لا يسكنون بجدة
    en: al-Faraj Ba'da al-Shidda fi Anna al-Nasara la Yaskunun bi-Judda
    translit: al-Faraj baʻda al-shiddah fī anna al-Naṣārá lā yaskunūn bi-Juddah
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/294
      for:
        - name
        - author
    - work: idah
      at: 2/185
      for:
        - name
        - author
    - work: kahhala
      at: 3/264
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqwal-al-mardiyya-ala-al-asila-al-yamaniyya
  name:
    ar: الأقوال المرضية على الأسئلة اليمانية
    en: al-Aqwal al-Mardiyya ala al-As'ila al-Yamaniyya
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 3/264
      for:
        - name
        - author
    - work: hadiyya
      at: 1/294
      for:
        - author
      says:
        name: الأقوال المرضية على الأجوبة اليمانية
    - work: idah
      at: 1/114
      for:
        - author
      says:
        name: الاقوال المرضية على الاجوبة اليمانية
  review:
    status: model-labelled
