- id: talkhis-amal-al-hisab
  name:
    ar: تلخيص أعمال الحساب
    en: Talkhis A'mal al-Hisab
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/472
      for:
        - name
        - author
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
      place: بيروت
      year: 1990 CE
  ids:
    openiti: 0721IbnBannaMarrakushi.CunwanDalil
  sources:
    - work: kashf
      at: 2/1174
      for:
        - name
        - author
    - work: hadiyya
      at: 1/105
      for:
        - name
        - author
  review:
    status: model-labelled
