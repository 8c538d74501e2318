- id: al-tadhyil-ala-tahdhib-al-tahdhib
  name:
    ar: التذييل على تهذيب التهذيب
    en: al-Tadhyil ala Tahdhib al-Tahdhib
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 796
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1425/2004
  relations:
    continuation-of:
      - tahdhib-al-tahdhib
  review:
    status: model-labelled

- id: mujam-al-mukhtalitin
  name:
    ar: معجم المختلطين
    en: Mu'jam al-Mukhtalitin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 793
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1425/2005
  review:
    status: model-labelled

- id: mujam-al-mudallisin
  name:
    ar: معجم المدلسين
    en: Mu'jam al-Mudallisin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 794
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1426/2005
  review:
    status: model-labelled
