- id: al-lami-al-sabih
  name:
    ar: اللامع الصبيح بشرح الجامع الصحيح
    en: al-Lami al-Sabih
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - اللامع الصبيح
  editions:
    - shamela: 18103
      publisher: دار النوادر
      year: 1433/2012
      volumes: 18
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0831ShamsDinBirmawi.Lamic
  sources:
    - work: kashf
      at: 1/547
      for:
        - author
    - work: kahhala
      at: 10/132
      for:
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-saniyya-fi-sharh-al-alfiyya
  name:
    ar: الفوائد السنية في شرح الألفية
    en: al-Fawa'id al-Saniyya fi Sharh al-Alfiyya
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 32476
      editor: عبد الله رمضان موسى
      publisher: مكتبة التوعية الإسلامية لإحياء التراث الإسلامي
      place: الجيزة
      year: 1436/2015
      volumes: 5
  ids:
    openiti: 0831ShamsDinBirmawi.FawaidSaniyya
  sources:
    - work: hadiyya
      at: 2/186
      for:
        - name
        - author
  review:
    status: model-labelled
