- id: al-jami-al-mustaqsa
  name:
    ar: الجامع المستقصى في فضائل المسجد الأقصى
    en: al-Jami al-Mustaqsa fi Fada'il al-Masjid al-Aqsa
    translit: al-Jāmiʻ al-mustaqṣá fī faḍāʼil al-Masjid al-Aqṣá
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/574
      for:
        - name
        - author
    - work: hadiyya
      at: 1/828
      for:
        - name
        - author
    - work: idah
      at: 1/358
      for:
        - name
        - author
    - work: kahhala
      at: 8/106
      for:
        - name
        - author
    - work: tdv
      at: ibn-asakir-ebu-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-madina-li-al-qasim-ibn-asakir
  name:
    ar: فضائل المدينة للقاسم ابن عساكر
    en: Fada'il al-Madina li-l-Qasim Ibn Asakir
    translit: Faḍāʼil al-Madīnah lil-Qāsim Ibn ʻAsākir
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1278
      for:
        - name
        - author
    - work: hadiyya
      at: 1/828
      for:
        - name
        - author
    - work: kahhala
      at: 8/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-jihad-al-qasim-ibn-asakir
  name:
    ar: فضائل الجهاد للقاسم ابن عساكر
    en: Fada'il al-Jihad li-l-Qasim Ibn Asakir
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 8/106
      for:
        - name
        - author
    - work: hadiyya
      at: 1/828
      for:
        - name
        - author
  review:
    status: model-labelled
