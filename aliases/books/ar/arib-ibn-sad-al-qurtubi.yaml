- id: silat-tarikh-al-tabari
  name:
    ar: صلة تاريخ الطبري
    en: Silat Tarikh al-Tabari
    translit: Ṣilat Tārīkh al-Ṭabarī
  genres:
    - history
  prominence: 2
  relations:
    continuation-of:
      - tarikh-al-tabari
  ids:
    openiti: 0370CaribQurtubi.SilaTarikhTabari
  sources:
    - work: tdv
      at: arib-b-sad
      for:
        - name
        - author
    - work: openiti
      at: 0370CaribQurtubi.SilaTarikhTabari
      for:
        - name
        - author
  review:
    status: model-labelled
