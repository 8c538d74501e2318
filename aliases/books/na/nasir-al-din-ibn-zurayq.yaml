- id: man-takallama-fihi-al-daraqutni
  name:
    ar: من تكلم فيه الدارقطني في كتاب السنن من الضعفاء والمتروكين والمجهولين
    en: Man Takallama fihi al-Daraqutni
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 13244
  ids:
    openiti: 0803NasirDinIbnZurayq.ManTakallamaFihiDaraqutni
  review:
    status: model-labelled
