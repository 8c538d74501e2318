- id: ashar-al-shuara-al-sitta
  name:
    ar: أشعار الشعراء الستة الجاهليين
    en: Ash'ar al-Shu'ara al-Sitta al-Jahiliyyin
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 5449
  ids:
    openiti: 0476AclamShantamari.AshcarShucara
  sources:
    - work: openiti
      at: 0476AclamShantamari.AshcarShucara
      for:
        - author
    - work: shamela
      at: "5449"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahsil-ayn-al-dhahab
  name:
    ar: تحصيل عين الذهب من معدن جوهر الأدب في علم مجازات العرب
    en: Tahsil Ayn al-Dhahab
  genres:
    - grammar
    - literature
  prominence: 2
  aliases:
    short-title:
      - تحصيل عين الذهب
  editions:
    - shamela: 1207
  relations:
    commentary-on:
      - kitab-sibawayh
  review:
    status: model-labelled
