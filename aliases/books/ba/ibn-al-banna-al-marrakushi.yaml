- id: talkhis-amal-al-hisab
  name:
    ar: تلخيص أعمال الحساب
    en: Talkhis A'mal al-Hisab
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled

- id: unwan-al-dalil-min-marsum-khatt-al-tanzil
  name:
    ar: عنوان الدليل من مرسوم خط التنزيل
    en: Unwan al-Dalil min Marsum Khatt al-Tanzil
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1594
      editor: هند شلبي
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 0721IbnBannaMarrakushi.CunwanDalil
  review:
    status: model-labelled
