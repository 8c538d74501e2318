- id: qut-al-qulub
  name:
    ar: قوت القلوب
    en: Qut al-Qulub
    translit: Qūt al-qulūb
  genres:
    - sufism
  prominence: 4
  aliases:
    full-title:
      - قوت القلوب في معاملة المحبوب ووصف طريق المريد إلى مقام التوحيد
    english-gloss:
      - The Nourishment of Hearts
      - The Sustenance of Hearts
      - Food for the Hearts
  translations:
    - language: de
      title: Die Nahrung der Herzen
    - language: tr
      title: Kalplerin Azığı
  editions:
    - shamela: 482
      editor: عاصم إبراهيم الكيالي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1426/2005
      volumes: 2
  ids:
    openiti: 0386AbuTalibMakki.QutQulub
  sources:
    - work: kashf
      at: 2/1361
      for:
        - name
        - author
    - work: hadiyya
      at: 2/55
      for:
        - name
        - author
    - work: kahhala
      at: 11/27
      for:
        - name
        - author
    - work: fihrist
      at: work_11335
      for:
        - name
        - author
  review:
    status: model-labelled
