- id: ihkam-al-ahkam
  name:
    ar: إحكام الأحكام شرح عمدة الأحكام
    en: Ihkam al-Ahkam
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - إحكام الأحكام
  editions:
    - shamela: 1665
  relations:
    commentary-on:
      - umdat-al-ahkam
  review:
    status: model-labelled

- id: sharh-al-arbain-ibn-daqiq-al-id
  name:
    ar: شرح الأربعين النووية
    en: Sharh al-Arba'in al-Nawawiyya
  genres:
    - hadith-commentary
  prominence: 3
  editions:
    - shamela: 11244
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  note: Printed under Ibn Daqiq al-Id's name; the attribution is disputed.
  review:
    status: model-labelled

- id: al-ilmam-bi-ahadith-al-ahkam
  name:
    ar: الإلمام بأحاديث الأحكام
    en: al-Ilmam bi-Ahadith al-Ahkam
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - الإلمام
  editions:
    - shamela: 924
      canonical: true
      reason: The fuller row, with Ibn Abd al-Hadi's marginal notes.
    - shamela: 5919
  review:
    status: model-labelled

- id: al-iqtirah-fi-bayan-al-istilah
  name:
    ar: الاقتراح في بيان الاصطلاح
    en: al-Iqtirah fi Bayan al-Istilah
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 5968
  review:
    status: model-labelled
