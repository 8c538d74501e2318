- id: sharh-al-muqaddima-al-muhsiba
  name:
    ar: شرح المقدمة المحسبة
    en: Sharh al-Muqaddima al-Muhsiba
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 18278
      editor: خالد عبد الكريم
      publisher: المطبعة العصرية
      place: الكويت
      year: 1977 CE
      volumes: 2
  relations:
    commentary-on:
      - al-muqaddima-fi-al-nahw-li-ibn-babashadh
  ids:
    openiti: 0469IbnBabshadh.SharhMuqaddima
  sources:
    - work: openiti
      at: 0469IbnBabshadh.SharhMuqaddima
      for:
        - author
    - work: shamela
      at: "18278"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaddima-fi-al-nahw-li-ibn-babashadh
  name:
    ar: المقدمة في النحو لابن بابشاذ
    en: al-Muqaddima fi al-Nahw li-Ibn Babashadh
  genres:
    - grammar
  prominence: 2
  aliases:
    popular-name:
      - المقدمة المحسبة
  sources:
    - work: kashf
      at: 2/1804
      for:
        - name
        - author
    - work: hadiyya
      at: 1/430
      for:
        - name
        - author
    - work: fihrist
      at: work_195
      for:
        - name
        - author
  review:
    status: model-labelled
