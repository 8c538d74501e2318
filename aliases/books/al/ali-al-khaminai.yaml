- id: ajwibat-al-istiftaat
  name:
    ar: أجوبة الاستفتاءات
    en: Ajwibat al-Istifta'at
  genres:
    - jafari-fiqh
    - fatwas
  prominence: 2
  review:
    status: model-labelled
