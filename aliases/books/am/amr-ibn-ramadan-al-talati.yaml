- id: al-iqd-al-nadid
  name:
    ar: العقد النضيد على نكتة التوحيد
    en: al-Iqd al-Nadid ala Nuktat al-Tawhid
    translit: al-ʻIqd al-naḍīd ʻalá Nuktat al-tawḥīd
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: telati-ebu-hafs
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-murid
  name:
    ar: عمدة المريد لنكتة التوحيد
    en: Umdat al-Murid li-Nuktat al-Tawhid
    translit: ʻUmdat al-murīd li-Nuktat al-tawḥīd
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: telati-ebu-hafs
      for:
        - name
        - author
  review:
    status: model-labelled
