- id: sharh-maani-shir-al-mutanabbi
  name:
    ar: شرح معاني شعر المتنبي
    en: Sharh Ma'ani Shi'r al-Mutanabbi
  genres:
    - literature
  prominence: 1
  aliases:
    short-title:
      - شرح شعر المتنبي
  editions:
    - shamela: 37065
      editor: مصطفى عليان
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1412/1992
      volumes: 2
      canonical: true
      reason: The first book; the other row holds the second.
    - shamela: 37327
      editor: مصطفى عليان
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1412/1992
      supplement: true
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  ids:
    openiti: 0441IbnIflili.SharhShicrMutanabbi
  sources:
    - work: kahhala
      at: 1/94
      for:
        - author
  review:
    status: model-labelled
