- id: al-shatibiyya
  name:
    ar: حرز الأماني ووجه التهاني
    en: Hirz al-Amani
    translit: Ḥirz al-amānī wa-wajh al-tahānī
  genres:
    - recitation
  prominence: 4
  aliases:
    short-title:
      - حرز الأماني
    full-title:
      - حرز الأماني ووجه التهاني في القراءات السبع
    popular-name:
      - الشاطبية
      - متن الشاطبية
    english-gloss:
      - The Amulet of Wishes
  editions:
    - shamela: 7754
      editor: محمد تميم الزعبي
      publisher: مكتبة دار الهدى
      year: 1426/2005
  relations:
    versification-of:
      - al-taysir-fi-al-qiraat
  ids:
    openiti: 0590IbnFirruhShatibi.HirzAmani
  sources:
    - work: kashf
      at: 1/646
      for:
        - name
        - author
    - work: hadiyya
      at: 1/828
      for:
        - name
        - author
    - work: kahhala
      at: 8/110
      for:
        - author
    - work: fihrist
      at: work_3254
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aqilat-atrab-al-qasaid
  name:
    ar: عقيلة أتراب القصائد
    en: Aqilat Atrab al-Qasa'id
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    full-title:
      - عقيلة أتراب القصائد في أسنى المقاصد
    popular-name:
      - الشاطبية الرائية
  relations:
    versification-of:
      - al-muqni-al-dani
  sources:
    - work: kashf
      at: 2/1159
      for:
        - author
  review:
    status: model-labelled

- id: nazimat-al-zuhr
  name:
    ar: ناظمة الزهر
    en: Nazimat al-Zuhr
    translit: Nāẓimat al-zuhr
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1921
      for:
        - name
        - author
    - work: hadiyya
      at: 1/828
      for:
        - name
        - author
    - work: kahhala
      at: 8/110
      for:
        - name
        - author
    - work: tdv
      at: satibi-kasim-b-firruh
      for:
        - name
        - author
  review:
    status: model-labelled
