- id: zubdat-al-nasaih-wa-umdat-al-tawarikh
  name:
    ar: زبدة النصائح وعمدة التواريخ
    en: Zubdat al-Nasa'ih wa-Umdat al-Tawarikh
    translit: Zubdat al-naṣāʼiḥ wa-ʻumdat al-tawārīkh
  language: ota
  genres:
    - history
  prominence: 1
  sources:
    - work: tdv
      at: cafer-iyani
      for:
        - name
        - author
  review:
    status: model-labelled
