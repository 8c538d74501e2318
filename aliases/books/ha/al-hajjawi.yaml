- id: zad-al-mustaqni
  name:
    ar: زاد المستقنع في اختصار المقنع
    en: Zad al-Mustaqni
    translit: Zād al-mustaqniʻ fī ikhtiṣār al-Muqniʻ
  genres:
    - hanbali-fiqh
  prominence: 4
  aliases:
    short-title:
      - زاد المستقنع
    english-gloss:
      - The Provision of the Contented
  editions:
    - shamela: 11230
      editor: العسكر
      publisher: دار الوطن
  relations:
    abridgement-of:
      - al-muqni-ibn-qudama
  ids:
    openiti: 0968IbnAhmadAbuNajaHajjawi.ZadMustaqnic
  review:
    status: model-labelled

- id: al-iqna-al-hajjawi
  name:
    ar: الإقناع في فقه الإمام أحمد بن حنبل
    en: al-Iqna fi Fiqh al-Imam Ahmad
    translit: al-Iqnāʻ fī fiqh al-Imām Aḥmad ibn Ḥanbal
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - الإقناع
    full-title:
      - الإقناع لطالب الانتفاع
  editions:
    - shamela: 7360
      editor: عبد اللطيف محمد موسى السبكي
      publisher: دار المعرفة
  ids:
    openiti: 0968IbnAhmadAbuNajaHajjawi.Iqnac
  review:
    status: model-labelled

- id: majmu-fihi-arba-rasail
  name:
    ar: مجموع فيه أربع رسائل
    en: Majmu fihi Arba Rasa'il
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 18
  review:
    status: model-labelled
