- id: tafsir-al-muntasir-al-kattani
  name:
    ar: تفسير المنتصر الكتاني
    en: Tafsir al-Muntasir al-Kattani
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 7705
  review:
    status: model-labelled

- id: mawsuat-al-fiqh-al-islami-aw-maajim-al-qawanin-al-fiqhiyya
  name:
    ar: موسوعات الفقه الإسلامي أو معاجم القوانين الفقهية
    en: Mawsu'at al-Fiqh al-Islami aw Ma'ajim al-Qawanin al-Fiqhiyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 5190
  review:
    status: model-labelled
