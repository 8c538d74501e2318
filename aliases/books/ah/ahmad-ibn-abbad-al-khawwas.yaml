- id: nayl-al-maqsad-al-amjad
  name:
    ar: نيل المقصد الأمجد فيمن اسمه أحمد
    en: Nayl al-Maqsad al-Amjad Fi-man Ismuhu Ahmad
    translit: Nayl al-maqṣad al-amjad fī-man ismuhu Aḥmad
  genres:
    - biography
  prominence: 1
  sources:
    - work: idah
      at: 2/698
      for:
        - name
        - author
    - work: kahhala
      at: 1/259
      for:
        - name
        - author
  review:
    status: model-labelled
