- id: mukhtasar-minhaj-al-qasidin
  name:
    ar: مختصر منهاج القاصدين
    en: Mukhtasar Minhaj al-Qasidin
  genres:
    - piety
  prominence: 4
  editions:
    - shamela: 98087
  relations:
    abridgement-of:
      - minhaj-al-qasidin
  review:
    status: model-labelled
