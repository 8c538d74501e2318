- id: rawdat-al-qudat-wa-tariq-al-najat
  name:
    ar: روضة القضاة وطريق النجاة
    en: Rawdat al-Qudat wa-Tariq al-Najat
  genres:
    - governance
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 18608
      editor: صلاح الدين الناهي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1404/1984
      volumes: 4
  ids:
    openiti: 0499IbnSimnani.RawdatQudat
  sources:
    - work: hadiyya
      at: 1/694
      for:
        - name
        - author
  review:
    status: model-labelled
