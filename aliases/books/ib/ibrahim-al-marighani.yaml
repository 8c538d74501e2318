- id: dalil-al-hayran
  name:
    ar: دليل الحيران على مورد الظمآن
    en: Dalil al-Hayran
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - دليل الحيران
  editions:
    - shamela: 1484
      publisher: دار الحديث
      place: القاهرة
  relations:
    commentary-on:
      - mawrid-al-zaman-al-kharraz
  ids:
    openiti: 1349IbrahimMarighani.DalilHayran
  review:
    status: model-labelled

- id: tanbih-al-khillan
  name:
    ar: تنبيه الخلان بتكميل مورد الظمآن
    en: Tanbih al-Khillan
  attributed_to:
    - ibn-ashir
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 10011
      publisher: دار الحديث
      year: 1426/2005
  ids:
    openiti: 1090IbnCabdWahidAndalusiFasi.TanbihKhillan
  disagreements:
    - about: author
      shamela: 10011
      reason: The catalogue files al-Marighani's commentary under Ibn Ashir, who wrote the poem that it explains.
  review:
    status: model-labelled
