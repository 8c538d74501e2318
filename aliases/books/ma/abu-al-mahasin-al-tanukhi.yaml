- id: tarikh-al-ulama-al-nahwiyyin
  name:
    ar: تاريخ العلماء النحويين
    en: Tarikh al-Ulama al-Nahwiyyin
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - تاريخ العلماء النحويين من البصريين والكوفيين وغيرهم
  editions:
    - shamela: 1386
      editor: عبد الفتاح محمد الحلو
      publisher: دار هجر
      place: القاهرة
      year: 1412/1992
  ids:
    openiti: 0442Tanukhi.TarikhCulamaNahwiyyin
  sources:
    - work: openiti
      at: 0442Tanukhi.TarikhCulamaNahwiyyin
      for:
        - author
    - work: shamela
      at: "1386"
      for:
        - name
        - author
  review:
    status: model-labelled
