- id: al-murshid-al-muin
  name:
    ar: المرشد المعين على الضروري من علوم الدين
    en: al-Murshid al-Mu'in
    translit: al-Murshid al-muʻīn ʻalá al-ḍarūrī min ʻulūm al-dīn
  genres:
    - maliki-fiqh
    - creed
  prominence: 3
  aliases:
    short-title:
      - المرشد المعين
    popular-name:
      - متن ابن عاشر
      - نظم ابن عاشر
    english-title:
      - The Guiding Helper
  note: "Shamela has no separate copy, but has a commentary on it: al-Durr al-Thamin wa al-Mawrid al-Ma'in."
  review:
    status: model-labelled

- id: tanbih-al-khillan
  name:
    ar: تنبيه الخلان بتكميل مورد الظمآن
    en: Tanbih al-Khillan
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 10011
  ids:
    openiti: 1090IbnCabdWahidAndalusiFasi.TanbihKhillan
  review:
    status: model-labelled
