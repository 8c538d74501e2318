- id: kanz-al-durar-wa-jami-al-ghurar
  name:
    ar: كنز الدرر وجامع الغرر
    en: Kanz al-Durar wa-Jami al-Ghurar
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 18147
      publisher: مطبعة عيسى البابي الحلبي
      volumes: 9
  ids:
    openiti: 0736IbnDawadari.KanzDurar
  sources:
    - work: openiti
      at: 0736IbnDawadari.KanzDurar
      for:
        - author
    - work: shamela
      at: "18147"
      for:
        - name
        - author
  review:
    status: model-labelled
