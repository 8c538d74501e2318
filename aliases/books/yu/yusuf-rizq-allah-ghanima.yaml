- id: nuzhat-al-mushtaq-fi-tarikh-yahud-al-iraq
  name:
    ar: نزهة المشتاق في تاريخ يهود العراق
    en: Nuzhat al-Mushtaq fi Tarikh Yahud al-Iraq
    translit: Nuzhat al-mushtāq fī tārīkh Yahūd al-ʻIrāq
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/300
      for:
        - name
        - author
  review:
    status: model-labelled
