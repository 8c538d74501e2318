- id: shuruh-hamasat-abi-tammam
  name:
    ar: شروح حماسة أبي تمام دراسة موازنة في مناهجها وتطبيقها
    en: Shuruh Hamasat Abi Tammam
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 16377
  review:
    status: model-labelled
