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
      canonical: true
      reason: The first book; the other row holds the second.
    - shamela: 37327
      editor: مصطفى عليان
      publisher: مؤسسة الرسالة
      supplement: true
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  ids:
    openiti: 0441IbnIflili.SharhShicrMutanabbi
  review:
    status: model-labelled
