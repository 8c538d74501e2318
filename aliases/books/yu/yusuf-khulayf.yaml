- id: al-shuara-al-saalik
  name:
    ar: الشعراء الصعاليك في العصر الجاهلي
    en: al-Shu'ara al-Sa'alik
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 22828
  review:
    status: model-labelled
