- id: al-jawahir-al-hisan
  name:
    ar: الجواهر الحسان في تفسير القرآن
    en: al-Jawahir al-Hisan
    translit: al-Jawāhir al-ḥisān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - الجواهر الحسان
    popular-name:
      - تفسير الثعالبي
  editions:
    - shamela: 23618
      editor: محمد علي معوض وعادل أحمد عبد الموجود
      publisher: دار إحياء التراث العربي
      place: بيروت
      year: 1418
  relations:
    abridgement-of:
      - al-muharrar-al-wajiz
  ids:
    openiti: 0873AbuZaydThacalibi.JawahirHisan
  sources:
    - work: hadiyya
      at: 1/533
      for:
        - name
        - author
  review:
    status: model-labelled
