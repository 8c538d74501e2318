- id: juhud-al-istishraq-al-rusi
  name:
    ar: جهود الاستشراق الروسي في مجال السنة والسيرة
    en: Juhud al-Istishraq al-Rusi
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 11138
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      volumes: 1
  review:
    status: model-labelled
