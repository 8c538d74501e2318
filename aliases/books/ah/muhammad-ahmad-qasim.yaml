- id: ulum-al-balagha-al-badi-wa-al-bayan-wa-al-maani
  name:
    ar: "علوم البلاغة: البديع والبيان والمعاني"
    en: Ulum al-Balagha al-Badi wa-l-Bayan wa-l-Ma'ani
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 17671
      publisher: المؤسسة الحديثة للكتاب
      place: طرابلس
      year: 2003 CE
  review:
    status: model-labelled
