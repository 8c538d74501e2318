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

- id: al-fakhir-fi-sharh-jumal-abd-al-qahir
  name:
    ar: الفاخر في شرح جمل عبد القاهر
    en: al-Fakhir fi Sharh Jumal Abd al-Qahir
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-jumal-fi-al-nahw-li-abd-al-qahir-al-jurjani
  sources:
    - work: kahhala
      at: 11/116
      for:
        - name
        - author
    - work: hadiyya
      at: 2/141
      for:
        - name
        - author
  review:
    status: model-labelled
