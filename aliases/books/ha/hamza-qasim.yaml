- id: manar-al-qari
  name:
    ar: منار القاري شرح مختصر صحيح البخاري
    en: Manar al-Qari
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - منار القاري
  editions:
    - shamela: 9794
  review:
    status: model-labelled
