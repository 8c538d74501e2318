- id: kitab-sibawayh
  name:
    ar: كتاب سيبويه
    en: Kitab Sibawayh
    translit: Kitāb Sībawayh
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - الكتاب
    english-gloss:
      - The Book of Sibawayh
  translations:
    - language: de
      title: Sîbawaihi's Buch über die Grammatik
    - language: fr
      title: Le Livre de Sîbawaihi
  editions:
    - shamela: 23018
      editor: عبد السلام محمد هارون
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1408/1988
      volumes: 4
    - editor: Hartwig Derenbourg
      publisher: Imprimerie nationale
      place: Paris
      year: 1881-1889 CE
      volumes: 2
    - publisher: مطبعة بولاق
      place: بولاق
      volumes: 2
  ids:
    openiti: 0180Sibawayhi.KitabSibawayhi
  sources:
    - work: kashf
      at: 2/1428
      for:
        - name
        - author
  review:
    status: model-labelled
