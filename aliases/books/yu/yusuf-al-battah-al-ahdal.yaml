- id: irshad-al-anam-ila-sharh-fayd-al-malik-al-allam
  name:
    ar: إرشاد الأنام إلى شرح فيض الملك العلام
    en: Irshad al-Anam ila Sharh Fayd al-Malik al-Allam
    translit: Irshād al-anām ilá sharḥ Fayḍ al-Malik al-ʻAllām
  genres:
    - fiqh-topics
  prominence: 1
  relations:
    commentary-on:
      - fayd-al-malik-al-allam
  sources:
    - work: hadiyya
      at: 2/570
      for:
        - name
        - author
    - work: idah
      at: 1/59
      for:
        - name
        - author
    - work: kahhala
      at: 13/333
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ifham-al-afham
  name:
    ar: إفهام الأفهام بشرح بلوغ المرام
    en: Ifham al-Afham bi-Sharh Bulugh al-Maram
    translit: Ifhām al-afhām bi-sharḥ Bulūgh al-marām
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - bulugh-al-maram
  sources:
    - work: hadiyya
      at: 2/570
      for:
        - author
    - work: idah
      at: 1/109
      for:
        - author
    - work: kahhala
      at: 13/333
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fayd-al-mannan-fi-sharh-zubad-ibn-raslan
  name:
    ar: فيض المنان في شرح زبد ابن رسلان
    en: Fayd al-Mannan fi Sharh Zubad Ibn Raslan
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-zubad
  sources:
    - work: kahhala
      at: 13/333
      for:
        - name
        - author
    - work: hadiyya
      at: 2/570
      for:
        - name
        - author
    - work: idah
      at: 2/216
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashnif-al-sam-bi-akhbar-al-asr-wa-l-jam
  name:
    ar: تشنيف السمع بأخبار العصر والجمع
    en: Tashnif al-Sam bi-Akhbar al-Asr wa-l-Jam
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/333
      for:
        - name
        - author
    - work: hadiyya
      at: 2/570
      for:
        - name
        - author
    - work: idah
      at: 1/291
      for:
        - name
        - author
  review:
    status: model-labelled
