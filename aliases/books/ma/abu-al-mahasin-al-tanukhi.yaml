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
  ids:
    openiti: 0442Tanukhi.TarikhCulamaNahwiyyin
  review:
    status: model-labelled
