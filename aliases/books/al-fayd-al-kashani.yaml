- id: tafsir-al-safi
  name:
    ar: تفسير الصافي
    en: Tafsir al-Safi
  genres:
    - tafsir
  prominence: 3
  aliases:
    full-title:
      - الصافي في تفسير القرآن
  review:
    status: model-labelled

- id: al-mahajja-al-bayda
  name:
    ar: المحجة البيضاء في تهذيب الإحياء
    en: al-Mahajja al-Bayda
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - المحجة البيضاء
  relations:
    abridgement-of:
      - ihya-ulum-al-din
  review:
    status: model-labelled

- id: al-wafi-al-kashani
  name:
    ar: الوافي
    en: al-Wafi
  genres:
    - hadith-collections
  prominence: 2
  review:
    status: model-labelled
