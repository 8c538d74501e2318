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

- id: durar-al-tijan-wa-ghurar-tawarikh-al-zaman
  name:
    ar: درر التيجان وغرر تواريخ الزمان
    en: Durar al-Tijan wa-Ghurar Tawarikh al-Zaman
    translit: Durar al-tījān wa-ghurar tawārīkh al-zamān
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 3/65
      for:
        - name
        - author
    - work: tdv
      at: ibnud-devadari
      for:
        - name
        - author
  review:
    status: model-labelled
