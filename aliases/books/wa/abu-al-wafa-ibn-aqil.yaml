- id: al-wadih-fi-usul-al-fiqh
  name:
    ar: الواضح في أصول الفقه
    en: al-Wadih fi Usul al-Fiqh
    translit: al-Wāḍiḥ fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 122232
  ids:
    openiti: 0513AbuWafaIbnCaqil.WadihFiUsulFiqh
  review:
    status: model-labelled

- id: al-funun-ibn-aqil
  name:
    ar: كتاب الفنون
    en: Kitab al-Funun
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 18285
  ids:
    openiti: 0513AbuWafaIbnCaqil.Funun
  review:
    status: model-labelled

- id: al-tadhkira-fi-al-fiqh
  name:
    ar: التذكرة في الفقه على مذهب الإمام أحمد
    en: al-Tadhkira fi al-Fiqh
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 17363
  ids:
    openiti: 0513AbuWafaIbnCaqil.TadhkiraFiFiqh
  review:
    status: model-labelled

- id: fusul-al-adab-wa-makarim-al-akhlaq
  name:
    ar: فصول الآداب ومكارم الأخلاق المشروعة
    en: Fusul al-Adab wa-Makarim al-Akhlaq
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - فصول الآداب
  editions:
    - shamela: 17130
  ids:
    openiti: 0513AbuWafaIbnCaqil.FusulAdab
  review:
    status: model-labelled
