- id: talkhis-al-bayan-fi-qawanin-al-uthman
  name:
    ar: تلخيص البيان في قوانين آل عثمان
    en: Talkhis al-Bayan fi Qawanin Al Uthman
    translit: Talkhīṣ al-bayān fī qawānīn Āl ʻUthmān
  language: ota
  genres:
    - governance
  prominence: 2
  sources:
    - work: tdv
      at: huseyin-efendi-hezarfen
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanqih-tawarikh-al-muluk
  name:
    ar: تنقيح تواريخ الملوك
    en: Tanqih Tawarikh al-Muluk
    translit: Tanqīḥ tawārīkh al-mulūk
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: huseyin-efendi-hezarfen
      for:
        - name
        - author
  review:
    status: model-labelled
