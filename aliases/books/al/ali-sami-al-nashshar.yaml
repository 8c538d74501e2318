- id: nashat-al-fikr-al-falsafi-fi-al-islam
  name:
    ar: نشأة الفكر الفلسفي في الإسلام
    en: Nash'at al-Fikr al-Falsafi fi al-Islam
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
