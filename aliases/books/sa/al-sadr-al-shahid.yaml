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
      editor: الأفغاني
      canonical: true
      reason: The largest of the rows.
    - shamela: 150967
      editor: سرحان
  relations:
    commentary-on:
      - adab-al-qadi-al-khassaf
  ids:
    openiti: 0536SadrShahid.SharhAdabQadi
  review:
    status: model-labelled
