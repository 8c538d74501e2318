- id: al-badr-al-munir-al-sari
  name:
    ar: البدر المنير الساري في الكلام على صحيح البخاري
    en: al-Badr al-Munir al-Sari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 653
      editor: خالد عبد العظيم الحويني
      publisher: مجلة التراث النبوي
      year: 1440
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: shamela
      at: "653"
      for:
        - name
        - author
  review:
    status: model-labelled
