- id: al-mara-fi-hayat-imam-al-dawa
  name:
    ar: المرأة في حياة إمام الدعوة الشيخ محمد بن عبد الوهاب
    en: al-Mar'a fi Hayat Imam al-Da'wa
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 8548
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
      year: 1411/1991
  review:
    status: model-labelled

- id: mujam-qabail-al-mamlaka-al-arabiyya-al-saudiyya
  name:
    ar: معجم قبائل المملكة العربية السعودية
    en: Mu'jam Qaba'il al-Mamlaka al-Arabiyya al-Sa'udiyya
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 26574
      publisher: النادي الأدبي
      place: الرياض
      year: 1401/1981
  ids:
    openiti: 1421HamdJasir.MucjamQabailMCS
  review:
    status: model-labelled
