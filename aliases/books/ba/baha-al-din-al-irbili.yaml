- id: al-tadhkira-al-fakhriyya
  name:
    ar: التذكرة الفخرية
    en: al-Tadhkira al-Fakhriyya
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 724
  ids:
    openiti: 0692IbnCisaBahaDinIrbili.TadhkiraFakhriyya
  review:
    status: model-labelled

- id: risalat-al-tayf
  name:
    ar: رسالة الطيف
    en: Risalat al-Tayf
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 764
  ids:
    openiti: 0692IbnCisaBahaDinIrbili.RisalatTayf
  review:
    status: model-labelled

- id: kashf-al-ghumma-fi-marifat-al-aimma
  name:
    ar: كشف الغمة في معرفة الأئمة
    en: Kashf al-Ghumma fi Ma'rifat al-A'imma
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
