- id: tafdil-al-atrak
  name:
    ar: تفضيل الأتراك على سائر الأجناد
    en: Tafdil al-Atrak ala Sa'ir al-Ajnad
    translit: Tafḍīl al-Atrāk ʻalá sāʼir al-ajnād
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 10/318
      for:
        - name
        - author
  review:
    status: model-labelled
