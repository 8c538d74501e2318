- id: al-unwan-fi-al-qiraat-al-sab
  name:
    ar: العنوان في القراءات السبع
    en: al-Unwan fi al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 12228
      editor: خليل العطية وزهير زاهد
      publisher: عالم الكتب
      place: بيروت
      year: 1405
  ids:
    openiti: 0455IbnKhalafSaraqusti.CunwanFiQiraatSabca
  sources:
    - work: hadiyya
      at: 1/210
      for:
        - author
    - work: kahhala
      at: 2/268
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irab-al-quran-li-ismail-ibn-khalaf-al-saraqusti
  name:
    ar: إعراب القرآن لإسماعيل بن خلف السرقسطي
    en: I'rab al-Qur'an li-Isma'il ibn Khalaf al-Saraqusti
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 2/268
      for:
        - name
        - author
    - work: zirikli
      at: ابن خلف المقرئ
      for:
        - name
        - author
    - work: tdv
      at: sarakusti-ismail-b-halef
      for:
        - name
        - author
  review:
    status: model-labelled
