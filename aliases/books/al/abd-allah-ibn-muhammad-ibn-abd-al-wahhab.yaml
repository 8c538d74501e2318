- id: al-kalimat-al-nafia
  name:
    ar: الكلمات النافعة في المكفرات الواقعة
    en: al-Kalimat al-Nafi'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8532
  ids:
    openiti: 1242IbnMuhammadIbnCabdWahhabNajdi.KalimatNafica
  review:
    status: model-labelled

- id: jawab-ahl-al-sunna-al-nabawiyya
  name:
    ar: جواب أهل السنة النبوية في نقض كلام الشيعة والزيدية
    en: Jawab Ahl al-Sunna al-Nabawiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11146
  ids:
    openiti: 1242IbnMuhammadIbnCabdWahhabNajdi.JawabAhlSunna
  review:
    status: model-labelled
