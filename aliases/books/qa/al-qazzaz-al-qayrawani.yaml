- id: ma-yajuzu-li-al-shair-fi-al-darura
  name:
    ar: ما يجوز للشاعر في الضرورة
    en: Ma Yajuzu li-l-Sha'ir fi al-Darura
  genres:
    - grammar
    - literature
  prominence: 2
  editions:
    - shamela: 36088
      editor: رمضان عبد التواب وصلاح الدين الهادي
      publisher: دار العروبة
      place: الكويت
      volumes: 1
  ids:
    openiti: 0412IbnJacfarQayruwani.MaYajuziLiShacir
  sources:
    - work: kahhala
      at: 9/148
      for:
        - author
  review:
    status: model-labelled

- id: al-jami-fi-al-lugha-li-al-qazzaz-al-qayrawani
  name:
    ar: الجامع في اللغة للقزاز القيرواني
    en: al-Jami fi al-Lugha li-l-Qazzaz al-Qayrawani
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: kashf
      at: 1/576
      for:
        - name
        - author
    - work: hadiyya
      at: 2/61
      for:
        - name
        - author
    - work: kahhala
      at: 9/148
      for:
        - name
        - author
    - work: tdv
      at: kazzaz
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asharat-fi-al-lugha-li-al-qazzaz-al-qayrawani
  name:
    ar: العشرات في اللغة للقزاز القيرواني
    en: al-Asharat fi al-Lugha li-l-Qazzaz al-Qayrawani
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/61
      for:
        - name
        - author
    - work: idah
      at: 2/101
      for:
        - name
        - author
    - work: tdv
      at: kazzaz
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-sultan-al-qazzaz-al-qayrawani
  name:
    ar: أدب السلطان للقزاز القيرواني
    en: Adab al-Sultan li-l-Qazzaz al-Qayrawani
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 9/148
      for:
        - name
        - author
    - work: hadiyya
      at: 2/61
      for:
        - name
        - author
    - work: idah
      at: 1/50
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarid-fima-dara-bayna-al-nas-min-al-maarid
  name:
    ar: التعريض فيما دار بين الناس من المعاريض
    en: al-Ta'rid fima Dara bayna al-Nas min al-Ma'arid
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/61
      for:
        - name
        - author
    - work: idah
      at: 1/296
      for:
        - name
        - author
  review:
    status: model-labelled
