- id: fatawa-al-subki
  name:
    ar: فتاوى السبكي
    en: Fatawa al-Subki
  genres:
    - fatwas
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 11498
  review:
    status: model-labelled

- id: takmilat-al-majmu-al-subki
  name:
    ar: تكملة السبكي على المجموع
    en: Takmilat al-Subki ala al-Majmu
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - تكملة المجموع
  editions:
    - shamela: 1022
      publisher: التضامن
      canonical: true
      reason: The main text; the other row is a further fragment.
    - shamela: 30083
      supplement: true
  relations:
    continuation-of:
      - al-majmu-sharh-al-muhadhdhab
  review:
    status: model-labelled

- id: al-sayf-al-maslul-al-subki
  name:
    ar: السيف المسلول على من سب الرسول
    en: al-Sayf al-Maslul
  genres:
    - fiqh-topics
  prominence: 2
  aliases:
    short-title:
      - السيف المسلول
  editions:
    - shamela: 17816
  review:
    status: model-labelled

- id: shifa-al-siqam
  name:
    ar: شفاء السقام في زيارة خير الأنام
    en: Shifa al-Siqam
  genres:
    - creed
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - شفاء السقام
  review:
    status: model-labelled
