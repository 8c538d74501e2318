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

- id: al-urwa-al-wuthqa-fi-al-shurut
  name:
    ar: العروة الوثقى في الشروط
    en: al-Urwa al-Wuthqa fi al-Shurut
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/180
      for:
        - name
        - author
    - work: hadiyya
      at: 1/694
      for:
        - name
        - author
    - work: kashf
      at: 2/1133
      for:
        - name
        - author
    - work: idah
      at: 2/99
      for:
        - name
        - author
  review:
    status: model-labelled
