- id: al-nasikh-wa-al-mansukh-qatada
  name:
    ar: الناسخ والمنسوخ
    en: al-Nasikh wa-l-Mansukh
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 8491
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
      year: 1418/1998
  ids:
    openiti: 0117IbnDicamaSadusi.NasikhWaMansukh
  sources:
    - work: openiti
      at: 0117IbnDicamaSadusi.NasikhWaMansukh
      for:
        - author
    - work: shamela
      at: "8491"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-qatada
  name:
    ar: تفسير قتادة
    en: Tafsir Qatada
    translit: Tafsīr Qatādah
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: tdv
      at: katade-b-diame
      for:
        - name
        - author
  review:
    status: model-labelled
