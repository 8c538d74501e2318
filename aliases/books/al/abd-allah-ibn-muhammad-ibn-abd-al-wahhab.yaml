- id: al-kalimat-al-nafia
  name:
    ar: الكلمات النافعة في المكفرات الواقعة
    en: al-Kalimat al-Nafi'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8532
      publisher: عبد العزيز ومحمد العبد الله الجميح
      year: 1420/2000
  ids:
    openiti: 1242IbnMuhammadIbnCabdWahhabNajdi.KalimatNafica
  sources:
    - work: openiti
      at: 1242IbnMuhammadIbnCabdWahhabNajdi.KalimatNafica
      for:
        - author
    - work: shamela
      at: "8532"
      for:
        - name
        - author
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
      publisher: دار العاصمة
      place: الرياض
  ids:
    openiti: 1242IbnMuhammadIbnCabdWahhabNajdi.JawabAhlSunna
  sources:
    - work: openiti
      at: 1242IbnMuhammadIbnCabdWahhabNajdi.JawabAhlSunna
      for:
        - author
    - work: shamela
      at: "11146"
      for:
        - name
        - author
  review:
    status: model-labelled
