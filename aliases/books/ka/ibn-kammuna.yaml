- id: tanqih-al-abhath-li-al-milal-al-thalath
  name:
    ar: تنقيح الأبحاث للملل الثلاث
    en: Tanqih al-Abhath li-l-Milal al-Thalath
  genres:
    - sects
  prominence: 2
  aliases:
    english-title:
      - Examination of the Three Faiths
  sources:
    - work: kashf
      at: 1/495
      for:
        - author
    - work: hadiyya
      at: 1/385
      for:
        - author
    - work: kahhala
      at: 4/214
      for:
        - author
  review:
    status: model-labelled

- id: tadhkira-fi-al-kimiya
  name:
    ar: تذكرة في الكيمياء
    en: Tadhkira fi al-Kimiya
    translit: Tadhkirah fī al-kīmiyāʼ
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/393
      for:
        - name
        - author
    - work: hadiyya
      at: 1/385
      for:
        - name
        - author
    - work: tdv
      at: ibn-kemmune
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jadid-fi-al-hikma
  name:
    ar: الجديد في الحكمة
    en: al-Jadid fi al-Hikma
    translit: al-Jadīd fī al-ḥikmah
  genres:
    - philosophy
  prominence: 2
  aliases:
    popular-name:
      - الحكمة الجديدة
  ids:
    openiti: 0683IbnMansurIbnKammuna.JadidFiHikma
  sources:
    - work: kashf
      at: 1/685
      for:
        - name
        - author
    - work: hadiyya
      at: 1/385
      for:
        - name
        - author
    - work: kahhala
      at: 4/214
      for:
        - name
        - author
    - work: openiti
      at: 0683IbnMansurIbnKammuna.JadidFiHikma
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-talwihat-li-ibn-kammuna
  name:
    ar: شرح التلويحات لابن كمونة
    en: Sharh al-Talwihat li-Ibn Kammuna
  genres:
    - philosophy
  prominence: 1
  relations:
    commentary-on:
      - al-talwihat-al-suhrawardi-al-maqtul
  ids:
    openiti: 0683IbnMansurIbnKammuna.SharhTalwihat
  sources:
    - work: openiti
      at: 0683IbnMansurIbnKammuna.SharhTalwihat
      for:
        - name
        - author
  review:
    status: model-labelled
