- id: nukat-al-nabih
  name:
    ar: نكت النبيه على أحكام التنبيه
    en: Nukat al-Nabih ala Ahkam al-Tanbih
    translit: Nukat al-nabīh ʻalá aḥkām al-Tanbīh
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-tanbih-al-shirazi
  sources:
    - work: hadiyya
      at: 1/111
      for:
        - name
        - author
    - work: kahhala
      at: 2/27
      for:
        - name
        - author
    - work: fihrist
      at: work_3380
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-mukhtasarat
  name:
    ar: جامع المختصرات
    en: Jami al-Mukhtasarat
    translit: Jāmiʻ al-mukhtaṣarāt
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/573
      for:
        - name
        - author
    - work: hadiyya
      at: 1/111
      for:
        - name
        - author
  review:
    status: model-labelled
