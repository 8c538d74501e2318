- id: al-lulu-al-manzum-fi-mabadi-al-ulum
  name:
    ar: اللؤلؤ المنظوم في مبادئ العلوم
    en: al-Lu'lu al-Manzum fi Mabadi al-Ulum
  genres:
    - compendia
  prominence: 1
  sources:
    - work: kahhala
      at: 11/73
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashahid-al-insaf-ala-shawahid-al-kashshaf
  name:
    ar: مشاهد الإنصاف على شواهد الكشاف
    en: Mashahid al-Insaf ala Shawahid al-Kashshaf
  genres:
    - philology
  prominence: 2
  sources:
    - work: kahhala
      at: 11/73
      for:
        - name
        - author
  review:
    status: model-labelled
