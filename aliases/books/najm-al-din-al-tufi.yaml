- id: sharh-mukhtasar-al-rawda
  name:
    ar: شرح مختصر الروضة
    en: Sharh Mukhtasar al-Rawda
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 10781
  note: The author's commentary on his own abridgement of Ibn Qudama's Rawdat al-Nazir.
  review:
    status: model-labelled

- id: al-tayin-fi-sharh-al-arbain
  name:
    ar: التعيين في شرح الأربعين
    en: al-Ta'yin fi Sharh al-Arba'in
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 18568
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  review:
    status: model-labelled
