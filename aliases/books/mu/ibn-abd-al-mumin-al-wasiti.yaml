- id: al-kanz-fi-al-qiraat-al-ashr
  name:
    ar: الكنز في القراءات العشر
    en: al-Kanz fi al-Qira'at al-Ashr
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 29864
      editor: خالد المشهداني
      publisher: مكتبة الثقافة الدينية
  ids:
    openiti: 0741CabdAllahWasiti.KanzFiQiraatCashr
  review:
    status: model-labelled
