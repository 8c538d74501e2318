- id: tafrij-al-kurab
  name:
    ar: تفريج الكرب في معرفة لامية العرب
    en: Tafrij al-Kurab
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5410
  relations:
    commentary-on:
      - lamiyyat-al-arab
  ids:
    openiti: 1120IbnQasimIbnZakurFasi.TafrijKurab
  sources:
    - work: idah
      at: 1/301
      for:
        - author
  review:
    status: model-labelled
