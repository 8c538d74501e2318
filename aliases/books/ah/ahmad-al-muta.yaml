- id: tarikh-al-yaman-al-islami
  name:
    ar: تاريخ اليمن الإسلامي
    en: Tarikh al-Yaman al-Islami
    translit: Tārīkh al-Yaman al-Islāmī
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1367AhmadMutac.TarikhYamanIslami
  sources:
    - work: openiti
      at: 1367AhmadMutac.TarikhYamanIslami
      for:
        - name
        - author
  review:
    status: model-labelled
