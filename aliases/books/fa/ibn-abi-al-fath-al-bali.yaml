- id: al-mutli-ala-alfaz-al-muqni
  name:
    ar: المطلع على ألفاظ المقنع
    en: al-Mutli ala Alfaz al-Muqni
  genres:
    - dictionaries
    - hanbali-fiqh
  prominence: 2
  aliases:
    popular-name:
      - المطلع على أبواب المقنع
  editions:
    - shamela: 11809
      editor: محمود الأرناؤوط وياسين محمود الخطيب
      publisher: مكتبة السوادي
      year: 1423/2003
      volumes: 1
  relations:
    commentary-on:
      - al-muqni-ibn-qudama
  ids:
    openiti: 0709IbnAbiFathShamsDinBacli.MatlacCalaAbwabMuqnic
  sources:
    - work: hadiyya
      at: 2/141
      for:
        - author
    - work: kahhala
      at: 11/116
      for:
        - author
  review:
    status: model-labelled
