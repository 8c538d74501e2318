- id: umdat-al-qari
  name:
    ar: عمدة القاري شرح صحيح البخاري
    en: Umdat al-Qari
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - عمدة القاري
  editions:
    - shamela: 5756
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: al-binaya
  name:
    ar: البناية شرح الهداية
    en: al-Binaya Sharh al-Hidaya
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - البناية
  editions:
    - shamela: 427
  relations:
    commentary-on:
      - al-hidaya-al-marghinani
  review:
    status: model-labelled

- id: iqd-al-juman
  name:
    ar: عقد الجمان في تاريخ أهل الزمان
    en: Iqd al-Juman
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - عقد الجمان
  editions:
    - shamela: 1056
      canonical: true
      reason: The longer of the two parts held, covering the years 648 to 712.
    - shamela: 380
      supplement: true
  review:
    status: model-labelled

- id: nukhab-al-afkar
  name:
    ar: نخب الأفكار في تنقيح مباني الأخبار في شرح معاني الآثار
    en: Nukhab al-Afkar
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - نخب الأفكار
  editions:
    - shamela: 13667
  relations:
    commentary-on:
      - sharh-maani-al-athar
  review:
    status: model-labelled
