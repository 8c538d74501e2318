- id: safwat-al-tafasir-abu-bakr-al-kalali
  name:
    ar: صفوة التفاسير لأبي بكر الكلالي
    en: Safwat al-Tafasir li-Abi Bakr al-Kalali
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 3/57
      for:
        - name
        - author
  review:
    status: model-labelled
