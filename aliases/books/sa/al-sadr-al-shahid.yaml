- id: sharh-adab-al-qadi-li-al-khassaf
  name:
    ar: شرح أدب القاضي للخصاف
    en: Sharh Adab al-Qadi li-l-Khassaf
  genres:
    - governance
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - شرح أدب القاضي
  editions:
    - shamela: 977
      editor: أبو الوفاء الأفغاني وأبو بكر محمد الهاشمي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1414/1994
      canonical: true
      reason: The largest of the rows.
    - shamela: 150967
      editor: محيي هلال السرحان
  relations:
    commentary-on:
      - adab-al-qadi-al-khassaf
  ids:
    openiti: 0536SadrShahid.SharhAdabQadi
  sources:
    - work: hadiyya
      at: 1/783
      for:
        - author
    - work: kahhala
      at: 7/291
      for:
        - author
  review:
    status: model-labelled
