- id: jawidannama-yi-kabir
  name:
    ar: جاودان نامه كبير
    en: Jawidannama-yi Kabir
  language: fa
  genres:
    - sects
  prominence: 2
  review:
    status: model-labelled
