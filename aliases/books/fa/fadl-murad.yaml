- id: al-tahqiqat-ala-sharh-al-jalal-li-al-waraqat
  name:
    ar: التحقيقات على شرح الجلال للورقات
    en: al-Tahqiqat ala Sharh al-Jalal li-l-Waraqat
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 156
      publisher: مركز الراسخون
      year: 1440/2019
  relations:
    gloss-on:
      - sharh-al-waraqat-al-mahalli
  review:
    status: model-labelled

- id: al-qawaid-al-umm-li-al-fiqh
  name:
    ar: القواعد الأم للفقه
    en: al-Qawa'id al-Umm li-l-Fiqh
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 30084
  review:
    status: model-labelled

- id: al-muqaddima-fi-fiqh-al-asr
  name:
    ar: المقدمة في فقه العصر
    en: al-Muqaddima fi Fiqh al-Asr
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 130550
      publisher: الجيل الجديد ناشرون
      place: صنعاء
      year: 1437/2016
      volumes: 2
  review:
    status: model-labelled

- id: fiqh-al-siyam-wa-mustajaddatuhu-al-muasira
  name:
    ar: فقه الصيام ومستجداته المعاصرة
    en: Fiqh al-Siyam wa-Mustajaddatuhu al-Mu'asira
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 30079
  review:
    status: model-labelled
