- id: al-maani-al-badia
  name:
    ar: المعاني البديعة في معرفة اختلاف أهل الشريعة
    en: al-Ma'ani al-Badi'a
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 95560
      editor: سيد محمد مهنى
      publisher: دار الكتب العلمية
  ids:
    openiti: 0792IbnCabdAllahRimiSardafi.MacaniBadica
  review:
    status: model-labelled
