- id: al-subh-al-munbi
  name:
    ar: الصبح المنبي عن حيثية المتنبي
    en: al-Subh al-Munbi
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 21498
      publisher: المطبعة العامرة الشرفية
  ids:
    openiti: 1073YusufBadiciDimashqi.SubhMunabbi
  review:
    status: model-labelled
