- id: manjam-al-umran
  name:
    ar: منجم العمران في المستدرك على معجم البلدان
    en: Manjam al-Umran fi al-Mustadrak ala Mu'jam al-Buldan
    translit: Manjam al-ʻumrān fī al-mustadrak ʻalá Muʻjam al-buldān
  genres:
    - geography
  prominence: 1
  relations:
    continuation-of:
      - mujam-al-buldan
  sources:
    - work: kahhala
      at: 9/74
      for:
        - name
        - author
  review:
    status: model-labelled
