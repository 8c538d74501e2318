- id: jawidannama-yi-kabir
  name:
    ar: جاودان نامه كبير
    en: Jawidannama-yi Kabir
  language: fa
  genres:
    - sects
  prominence: 2
  sources:
    - work: kashf
      at: 1/578
      for:
        - author
  review:
    status: model-labelled
