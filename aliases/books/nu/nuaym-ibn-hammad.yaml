- id: al-fitan-nuaym-ibn-hammad
  name:
    ar: الفتن
    en: al-Fitan
    translit: al-Fitan
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    english-title:
      - The Book of Tribulations
  editions:
    - shamela: 13047
      editor: سمير أمين الزهيري
      publisher: مكتبة التوحيد
      place: القاهرة
      year: 1412
      volumes: 2
  ids:
    openiti: 0228IbnHammadKhuzaci.Fitan
  sources:
    - work: kashf
      at: 2/1445
      for:
        - name
        - author
  review:
    status: model-labelled
