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
        - author
    - work: kahhala
      at: 2/27
      for:
        - author
      says:
        name: النكت على التنبيه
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

- id: al-ibriz-fi-al-jam-bayna-al-hawi-wa-l-wajiz
  name:
    ar: الإبريز في الجمع بين الحاوي والوجيز
    en: al-Ibriz fi al-Jam bayna al-Hawi wa-l-Wajiz
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/27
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

- id: kashf-ghita-al-hawi-al-saghir
  name:
    ar: كشف غطاء الحاوي الصغير
    en: Kashf Ghita al-Hawi al-Saghir
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-hawi-al-saghir
  sources:
    - work: kahhala
      at: 2/27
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

- id: al-muntaqa-kamal-al-din-al-nashai
  name:
    ar: المنتقى لكمال الدين النشائي
    en: al-Muntaqa li-Kamal al-Din al-Nasha'i
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/27
      for:
        - name
        - author
    - work: hadiyya
      at: 1/111
      for:
        - name
        - author
    - work: kashf
      at: 2/1852
      for:
        - name
        - author
  review:
    status: model-labelled
