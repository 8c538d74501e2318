- id: risalat-al-muawana
  name:
    ar: رسالة المعاونة
    en: Risalat al-Mu'awana
  genres:
    - sufism
    - piety
  prominence: 3
  aliases:
    full-title:
      - رسالة المعاونة والمظاهرة والمؤازرة
    english-title:
      - The Book of Assistance
  review:
    status: model-labelled

- id: al-nasaih-al-diniyya
  name:
    ar: النصائح الدينية والوصايا الإيمانية
    en: al-Nasa'ih al-Diniyya
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - النصائح الدينية
    english-title:
      - Counsels of Religion
  review:
    status: model-labelled

- id: ratib-al-haddad
  name:
    ar: راتب الحداد
    en: Ratib al-Haddad
  genres:
    - piety
  prominence: 3
  aliases:
    popular-name:
      - الراتب الشهير
  review:
    status: model-labelled

- id: sabil-al-iddikar
  name:
    ar: سبيل الادكار والاعتبار
    en: Sabil al-Iddikar
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - سبيل الادكار
    english-title:
      - The Lives of Man
  review:
    status: model-labelled
