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
      editor: عبد القادر الأرناؤوط
      publisher: مكتبة دار البيان
      place: دمشق
      year: 1410/1990
      volumes: 5
  review:
    status: model-labelled
