- id: al-jami-li-ma-fi-al-musannafat-al-jawami
  name:
    ar: الجامع لما في المصنفات الجوامع من أسماء الصحابة
    en: al-Jami li-Ma fi al-Musannafat al-Jawami
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 151153
  review:
    status: model-labelled
