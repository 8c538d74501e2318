- id: khatarat-nafs
  name:
    ar: خطرات نفس
    en: Khatarat Nafs
    translit: Khaṭarāt nafs
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1378MansurFahmi.KhataratNafs
  sources:
    - work: openiti
      at: 1378MansurFahmi.KhataratNafs
      for:
        - name
        - author
  review:
    status: model-labelled
