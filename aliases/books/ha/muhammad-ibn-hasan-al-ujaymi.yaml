- id: qat-al-jidal-fi-ahkam-al-istiqbal
  name:
    ar: قطع الجدال في أحكام الاستقبال
    en: Qat al-Jidal fi Ahkam al-Istiqbal
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17851
  ids:
    openiti: 1156MuhammadCujaymi.QitacJidal
  review:
    status: model-labelled
