- id: al-subh-al-munbi
  name:
    ar: الصبح المنبي عن حيثية المتنبي
    en: al-Subh al-Munbi
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 21498
      publisher: المطبعة الشرفية
      year: 1308
  ids:
    openiti: 1073YusufBadiciDimashqi.SubhMunabbi
  sources:
    - work: idah
      at: 2/63
      for:
        - name
        - author
    - work: hadiyya
      at: 2/567
      for:
        - name
        - author
    - work: kahhala
      at: 13/280
      for:
        - name
        - author
  review:
    status: model-labelled
