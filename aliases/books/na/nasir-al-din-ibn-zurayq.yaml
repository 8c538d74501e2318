- id: man-takallama-fihi-al-daraqutni
  name:
    ar: من تكلم فيه الدارقطني في كتاب السنن من الضعفاء والمتروكين والمجهولين
    en: Man Takallama fihi al-Daraqutni
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 13244
      editor: أبو عبد الله حسين بن عكاشة
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1428/2007
      volumes: 1
  ids:
    openiti: 0803NasirDinIbnZurayq.ManTakallamaFihiDaraqutni
  sources:
    - work: openiti
      at: 0803NasirDinIbnZurayq.ManTakallamaFihiDaraqutni
      for:
        - author
    - work: shamela
      at: "13244"
      for:
        - name
        - author
  review:
    status: model-labelled
